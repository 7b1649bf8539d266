// walls.h: what is painted on the walls, and the moonlight that comes in at their windows.
#pragma once

#include "engine/scene/sprite.h"
#include "games/rc/view/shop/districts.h"

namespace yard::rc {

void add_walls(Districts& walls, std::vector<Sprite>& moonbeams);

}  // namespace yard::rc
