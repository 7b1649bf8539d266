// target_marking.h: the green bay and its arrow.
#pragma once

#include "geometry/mesh.h"

namespace yard::park {

/// Flat, centred on the origin and pointing along +Z.
[[nodiscard]] MeshHandle target_marking(float width, float length);

}  // namespace yard::park
