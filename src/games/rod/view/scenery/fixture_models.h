// fixture_models.h: what each thing in the yard's plan looks like.
#pragma once

#include "engine/geometry/mesh.h"
#include "games/rod/sim/layout.h"

namespace yard::rod {

/// How many different models there are of a thing.
[[nodiscard]] std::uint32_t variants_of(FixtureKind kind);

/// Up to the height of a car it fills the thing's Extent and stays inside it. Some paint takes the node's tint.
[[nodiscard]] MeshHandle build_fixture(FixtureKind kind, std::uint32_t variant);

/// They turn about Z, at this point of the tower.
inline constexpr Vec3 windmill_hub{0, 5.3f, 0.6f};
[[nodiscard]] MeshHandle build_windmill_sails();

}  // namespace yard::rod
