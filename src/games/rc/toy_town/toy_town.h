// toy_town.h: a Park map as a toy town on a playroom floor.
#pragma once

#include "games/rc/sim/venue.h"
#include "games/rc/view/venue_scene.h"
#include "kits/town/maps/map.h"

namespace yard::rc {

inline constexpr float toy_scale = 1.0f / 6;

struct ToyTown {
    Venue venue;
    VenueScene venue_scene;
};

/// Any map that opens will do, whether or not it could be parked in. Its zone's walls are left out, since at this
/// scale they would pen the car in, and parked cars can be shoved.
[[nodiscard]] ToyTown toy_town_of(maps::Map map);

}  // namespace yard::rc
