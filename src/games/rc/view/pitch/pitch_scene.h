// pitch_scene.h: the pitch as a tabletop stadium, floodlit in the closed toy shop.
#pragma once

#include "games/rc/view/venue_scene.h"

namespace yard::rc {

[[nodiscard]] VenueScene pitch_scene();

}  // namespace yard::rc
