// racing_line.h: places along a venue's closed racing line.
#pragma once

#include <span>

#include "engine/core/maths.h"

namespace yard::rc {

/// The point this far on from the one that is nearest to `place`, as seen from above. The line must not be empty.
[[nodiscard]] Vec3 along_line(std::span<const Vec3> line, Vec2 place, float ahead_m = 0);

}  // namespace yard::rc
