// borders.h: the flower beds, the pond's reeds, and the hedges and trees beyond the fence.
#pragma once

#include "engine/scene/node.h"

namespace yard::rc::garden {

void plant_borders(std::vector<Node>& nodes);

}  // namespace yard::rc::garden
