// walls.h: the walls, and all that is painted or posted on them.
#pragma once

#include "geometry/modeller.h"

namespace yard::rc {

void add_walls(Modeller& model);

}  // namespace yard::rc
