// playroom_scene.h: the models and the light of the room round a toy town.
#pragma once

#include "games/rc/town/playroom.h"
#include "games/rc/view/venue_scene.h"

namespace yard::rc {

void add_playroom(VenueScene& scene, const Playroom& playroom);

}  // namespace yard::rc
