// angles.h: headings, and angles that go round.
#pragma once

#include <cmath>

#include "engine/core/maths.h"
#include "engine/core/portable.h"

namespace yard {

/// The same direction, within half a turn of `reference`. An angle that is so already keeps its bits.
[[nodiscard]] inline float wrapped(float angle, float reference = 0) {
    return angle - std::round((angle - reference) / (2 * pi)) * 2 * pi;
}

/// In radians, of the direction's part on the ground.
[[nodiscard]] inline float heading_along(Vec3 direction) { return portable::atan2(direction.x, direction.z); }

/// Level, and facing that way.
[[nodiscard]] inline Quat facing(float heading) { return rotation_about(y_axis, heading); }

}  // namespace yard
