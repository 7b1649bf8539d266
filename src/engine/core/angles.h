// angles.h: headings and angle wrapping.
#pragma once

#include <cmath>

#include "engine/core/maths.h"
#include "engine/core/portable.h"

namespace yard {

/// The same direction, within half a turn of `reference`. An angle already in that range is returned unchanged.
[[nodiscard]] inline float wrapped(float angle, float reference = 0) {
    return angle - std::round((angle - reference) / (2 * pi)) * 2 * pi;
}

/// The heading, in radians, of the direction projected on the ground.
[[nodiscard]] inline float heading_along(Vec3 direction) { return portable::atan2(direction.x, direction.z); }

/// The rotation about Y that gives this heading.
[[nodiscard]] inline Quat facing(float heading) { return rotation_about(y_axis, heading); }

}  // namespace yard
