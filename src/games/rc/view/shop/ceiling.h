// ceiling.h: the ceiling, its lamps, and the decorations that hang above the highest jump.
#pragma once

#include "engine/scene/scene.h"

namespace yard::rc {

void hang_ceiling(std::vector<Node>& nodes);

}  // namespace yard::rc
