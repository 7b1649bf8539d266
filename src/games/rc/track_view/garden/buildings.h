// buildings.h: the house, the deck, the shed, the greenhouse and the fence.
#pragma once

#include "engine/scene/node.h"

namespace yard::rc::garden {

/// The house reaches this far along the garden's side, from the deck's end.
inline constexpr float house_end_m = 26;
inline constexpr float fence_height_m = 7.5f;

void add_buildings(std::vector<Node>& nodes);

}  // namespace yard::rc::garden
