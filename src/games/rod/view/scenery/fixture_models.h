// fixture_models.h: what each thing in the yard's plan looks like.
#pragma once

#include "engine/geometry/mesh.h"
#include "games/rod/sim/layout.h"

namespace yard::rod {

/// How many different models there are of a thing.
[[nodiscard]] std::uint32_t variants_of(FixtureKind kind);

/// Up to the height of a car it fills the thing's Extent and stays inside it. Some paint takes the node's tint.
[[nodiscard]] MeshHandle build_fixture(FixtureKind kind, std::uint32_t variant);

}  // namespace yard::rod
