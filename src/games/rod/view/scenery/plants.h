// plants.h: the desert's grass, scrub and flowers, which sway and which the rod drives through.
#pragma once

#include "games/rod/view/scenery/placing.h"

namespace yard::rod {

inline constexpr float tumbleweed_radius_m = 0.42f;

void add_plants(Nodes& nodes, Random& random);
/// Centred on the origin.
[[nodiscard]] MeshHandle build_tumbleweed();

}  // namespace yard::rod
