// kick.h: makes a car's touch a kick. Left to the physics, the ball leaves hardly faster than the car, rises off its
// low nose and passes over the driver's camera.
#pragma once

#include <span>

#include "games/rc/sim/venue_world.h"

namespace yard::rc {

/// Takes the place of `world.step()` on a pitch. It remembers nothing from one step to the next.
void step_with_kicks(VenueWorld& world, std::span<const Pose> cars);

}  // namespace yard::rc
