// ground.h: the lawn and what is let into it: paving, soil, sand and the pond.
#pragma once

#include "engine/scene/node.h"

namespace yard::rc::garden {

/// The lawn is drawn this low, so that the other surfaces show over it and toy track over them.
inline constexpr float lawn_m = -0.012f;

void lay_ground(std::vector<Node>& nodes);

}  // namespace yard::rc::garden
