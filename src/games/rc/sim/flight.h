// flight.h: how a car turns in the air. Left alone it levels out and points where it is going; a tumble goes on
// until the ground is near, and then it rights itself. Nothing here changes its path.
#pragma once

#include "games/rc/sim/wheels.h"

namespace yard::rc {

struct Landing {
    float seconds = 10;  ///< From now.
    Vec3 normal = y_axis;
};

/// Its spin a step later. With the handbrake held, the pedal flips it and the steering rolls it.
[[nodiscard]] Vec3 spin_in_flight(const Quat& facing, const physics::Velocity& velocity, const Actuators& actuators,
                                  const Landing& landing, bool is_tumbling);

/// In the car's axes: the spin that a ramp gives to a car that leaves it at this speed.
[[nodiscard]] Vec3 spin_from(Surface surface, float speed_mps);

}  // namespace yard::rc
