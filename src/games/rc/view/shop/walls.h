// walls.h: the walls, and all that is painted or posted on them.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::rc {

void add_walls(Modeller& model);

}  // namespace yard::rc
