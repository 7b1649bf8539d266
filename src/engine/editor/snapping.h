// snapping.h: rounding to the steps in which things move, turn and grow.
#pragma once

#include <cmath>

namespace yard::editor {

/// To the micrometre, so that 0.1 + 0.2 is saved as 0.3.
[[nodiscard]] inline double round_to_micrometre(double value) { return std::round(value * 1e6) / 1e6; }

[[nodiscard]] inline double nearest_multiple(double value, double step) {
    return round_to_micrometre(std::round(value / step) * step);
}

}  // namespace yard::editor
