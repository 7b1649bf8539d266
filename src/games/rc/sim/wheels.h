// wheels.h: what springs and tyres do to a car's motion in one step. Pure: the ground has been found already.
#pragma once

#include "games/rc/sim/handling.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

struct Wheel {
    /// From its mount down to where its hub would be on the ground. Past the travel, the ground is only near.
    std::optional<float> drop_m;
    Vec3 normal = y_axis;
    bool is_over_track = false;

    [[nodiscard]] bool is_on_ground() const { return drop_m && *drop_m <= chassis::travel_m; }
};
using Wheels = std::array<Wheel, 4>;

struct Actuators {
    float pedal = 0;
    float steering = 0;  ///< Where the servo has got to, from -1 to 1; right is positive.
    bool handbrake = false;
};

/// Of a point of the car, at this arm from its origin.
[[nodiscard]] inline Vec3 speed_at(const physics::Velocity& velocity, Vec3 arm) {
    return velocity.linear + glm::cross(velocity.angular, arm);
}

/// An impulse there, for each kilogram of car.
inline void push(physics::Velocity& velocity, Vec3 change, Vec3 arm) {
    velocity.linear += change;
    velocity.angular += glm::cross(arm, change) / (chassis::gyration_m * chassis::gyration_m);
}

[[nodiscard]] inline Vec3 arm_of(const Quat& facing, std::size_t wheel) {
    return facing * Vec3(chassis::mounts[wheel].x, 0, chassis::mounts[wheel].z);
}

/// Springs, dampers and bump stops. A car that `is_rolling` is turned by a slope and not slowed by it.
[[nodiscard]] physics::Velocity after_springs(const Quat& facing, physics::Velocity velocity, const Wheels& wheels,
                                              bool is_rolling);

/// Drive, brakes and grip, from the wheels that are on the ground.
[[nodiscard]] physics::Velocity after_tyres(const Quat& facing, physics::Velocity velocity, const Wheels& wheels,
                                            const Actuators& actuators, const Handling& handling);

/// Whether its tail slides, if it is on the ground.
[[nodiscard]] bool is_sliding(const Quat& facing, const physics::Velocity& velocity);

}  // namespace yard::rc
