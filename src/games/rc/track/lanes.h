// lanes.h: the part of each section's width that a car can drive along without meeting anything.
#pragma once

#include "games/rc/track/layout.h"

namespace yard::rc {

/// For the middle of the car, as distances to the left of the section's centre.
struct Lane {
    float right_m = 0;
    float left_m = 0;
    bool is_blocked = false;  ///< There is no way through, and the lane is then the whole width.

    [[nodiscard]] float middle_m() const { return (right_m + left_m) / 2; }
    [[nodiscard]] float clamped(float across_m) const { return std::clamp(across_m, right_m, left_m); }
};

/// One for each section. Of two ways round an obstacle it takes the wider, and keeps to it.
[[nodiscard]] std::vector<Lane> free_lanes(const TrackLayout& layout, std::span<const Solid> obstacles);

}  // namespace yard::rc
