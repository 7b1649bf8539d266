// night_lights.h: the shop's light after closing, and the few coloured lamps that are left on away from the course.
#pragma once

#include "games/rc/view/venue_scene.h"

namespace yard::rc {

void light_for_night(VenueScene& venue_scene);

}  // namespace yard::rc
