// target_marking.h: the green bay and its arrow.
#pragma once

#include "kits/town/models/scenery.h"

namespace yard::park {

inline constexpr Colour target_colour = 0x25b868;

/// Flat, centred on the origin and pointing along +Z.
[[nodiscard]] MeshHandle target_marking(float width, float length);

/// Paints the marking and its lines on the ground of a map.
void add_target(std::vector<Node>& nodes, const models::Scenery& scenery, const Footprint& target);

}  // namespace yard::park
