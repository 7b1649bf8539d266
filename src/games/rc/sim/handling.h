// handling.h: the figures in which one car drives differently from another. The defaults are the buggy's.
#pragma once

#include "games/rc/sim/chassis.h"
#include "games/rc/sim/surface.h"

namespace yard::rc {

/// Accelerations are of the whole car, with all four wheels on the ground.
struct Handling {
    float top_speed_mps = chassis::top_speed_mps;
    float drive_mps2 = 4;
    float braking_mps2 = 6.4f;
    float coasting_mps2 = 1.3f;  ///< What slows it when it is going faster than the pedal asks.
    float grip_mps2 = 32;
    // Full lock asks for a little less than the grip, whatever the speed, so that keys are as good as a stick.
    float cornering_mps2 = 23;
    float max_turn_rate = 2.9f;  ///< Radians a second.
    float mass_kg = 2;           ///< It tells only in a collision.
    float surface_loss = 1;      ///< Scales the grip and the speed that a poor surface takes.

    bool operator==(const Handling&) const = default;

    /// The same car on that ground.
    [[nodiscard]] Handling on(Surface surface) const;
    /// What full lock gives at this speed, in radians a second, while the tyres grip.
    [[nodiscard]] float turn_rate_at(float speed_mps) const;
};

}  // namespace yard::rc
