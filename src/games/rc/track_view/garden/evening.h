// evening.h: the garden's light and air: a low sun, strings of bulbs, pollen, and the fountain's spray.
#pragma once

#include "games/rc/view/venue_scene.h"

namespace yard::rc::garden {

void light_for_evening(VenueScene& venue_scene);

}  // namespace yard::rc::garden
