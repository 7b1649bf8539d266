// playroom.h: the room round a toy town: floorboards, walls, ramps to jump in from, and toys looking on.
#pragma once

#include "games/rc/toy_town/toy_town.h"

namespace yard::rc {

/// `town` holds all that the toy town has so far, and `built_area` the part of that which is built on.
void add_playroom(ToyTown& toy_town, const Bounds& town, const Bounds& built_area);

}  // namespace yard::rc
