// wheel.h: the wheel that every vehicle rolls on.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::models::vehicles {

[[nodiscard]] constexpr float wheel_half_width(float radius) { return 0.4f * radius; }

/// Centred on its hub, with its outer face toward +X.
[[nodiscard]] Modeller wheel_of(float radius);

}  // namespace yard::models::vehicles
