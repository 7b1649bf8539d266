// shop_scene.h: the toy shop's nodes and lighting.
#pragma once

#include "games/rc/view/venue_scene.h"

namespace yard::rc {

[[nodiscard]] VenueScene shop_scene();

}  // namespace yard::rc
