// target_marking.h: the green bay and its arrow.
#pragma once

#include "geometry/mesh.h"

namespace yard::park {

inline constexpr Colour target_colour = 0x25b868;

/// Flat, centred on the origin and pointing along +Z.
[[nodiscard]] MeshHandle target_marking(float width, float length);

}  // namespace yard::park
