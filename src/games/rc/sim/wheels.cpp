#include "games/rc/sim/wheels.h"

#include <cmath>

namespace yard::rc {
namespace {

using namespace chassis;

// Forces are per kilogram of car, with all four wheels on the ground.
constexpr float spring_rate = gravity_mps2 / sag_m;
constexpr float damper_rate = 9;
constexpr int bump_stop_passes = 8;
constexpr float max_unsticking_mps = 0.6f;

constexpr float handbrake_mps2 = 1.4f;
constexpr float changeover_mps = 0.2f;  ///< Below this, the opposing pedal drives instead of braking.

constexpr float handbrake_grip_share = 0.3f;
constexpr float skid_grip_share = 0.75f;
constexpr float skid_bias = 0.05f;  ///< Toward the front, so that a slide lasts for as long as it is steered into.
constexpr float skid_drive_share = 0.5f;
constexpr float tyre_stiffness = 0.6f;  ///< The share of its sideways speed that a tyre takes away in a step.
constexpr float drift_carry = 0.7f;     ///< The share of the speed that sliding scrubs off which goes forward instead.

constexpr float tightest_drift_m = 0.6f;
constexpr float drift_turn_rate = 4.8f;
constexpr float countersteer = 4.6f;  ///< Straightens a slide by itself, so that a drift can be held.

// Tyres push at these depths below the centre of mass. At the ground's, cornering would tip the car.
constexpr float roll_lever_m = 0.006f;
constexpr float pitch_lever_m = 0.05f;
constexpr float roll_stiffness = 60;
constexpr float roll_damping = 9;

/// Gravity is too weak to bring a car down off two wheels, so it is rolled back on to four.
Vec3 roll_correction(const Quat& facing, Vec3 spin, const Wheel& wheel) {
    const Vec3 nose = facing * z_axis;
    const float roll = glm::dot(glm::cross(facing * y_axis, wheel.normal), nose);
    return nose * ((roll * roll_stiffness - glm::dot(spin, nose) * roll_damping) * step_s);
}

/// No wheel may go past the end of its travel by the next step, however hard it lands.
physics::Velocity after_bump_stops(const Quat& facing, physics::Velocity velocity, const Wheels& wheels) {
    std::array<float, 4> given{};
    for (int pass = 0; pass < bump_stop_passes; ++pass) {
        // All at once, or the first wheel would take the whole blow and throw the car sideways.
        const physics::Velocity before = velocity;
        for (std::size_t index = 0; index < wheels.size(); ++index) {
            const Wheel& wheel = wheels[index];
            if (!wheel.drop_m) continue;
            const Vec3 arm = arm_of(facing, index);
            const float least_mps = std::min(-*wheel.drop_m / step_s, max_unsticking_mps);
            const float lacking_mps = least_mps - glm::dot(speed_at(before, arm), wheel.normal);
            const float more = std::max(lacking_mps / 5, -given[index]);
            given[index] += more;
            push(velocity, wheel.normal * more, arm);
        }
    }
    return velocity;
}

/// Along the nose, for the whole car.
float acceleration_at(float speed_mps, const Actuators& actuators, const Handling& handling, bool is_skidding) {
    const auto slowing = [&](float mps2) { return -std::clamp(speed_mps / step_s, -mps2, mps2); };
    if (actuators.pedal * speed_mps < 0 && std::abs(speed_mps) > changeover_mps) {
        return slowing(handling.braking_mps2 * std::abs(actuators.pedal));
    }
    const float wanted_mps = actuators.pedal * (actuators.pedal > 0 ? handling.top_speed_mps : top_reverse_speed_mps);
    const float drag = actuators.handbrake ? slowing(handbrake_mps2) : 0;
    if ((wanted_mps - speed_mps) * actuators.pedal <= 0) {
        return drag + std::clamp((wanted_mps - speed_mps) / step_s, -handling.coasting_mps2, handling.coasting_mps2);
    }
    // The motor fades out over the last of its speed.
    const float drive = handling.drive_mps2 * std::clamp((wanted_mps - speed_mps) / 1.5f, -1.0f, 1.0f);
    if (!actuators.handbrake) return drive * (is_skidding ? skid_drive_share : 1);
    return drag + drive * skid_drive_share * 0.6f;
}

/// Positive is to the left.
float wanted_turn_rate(Vec3 local_mps, const Actuators& actuators, const Handling& handling, bool is_skidding) {
    const float speed_mps = glm::length(on_ground(local_mps));
    const float gripping = handling.turn_rate_at(speed_mps);
    const float ahead = local_mps.z < -0.5f * speed_mps ? -1 : 1;
    if (!is_skidding && !actuators.handbrake) return -actuators.steering * gripping * ahead;
    const float drifting = std::min(speed_mps / tightest_drift_m, drift_turn_rate);
    return (-actuators.steering * drifting + countersteer * local_mps.x / std::max(speed_mps, 1.0f)) * ahead;
}

/// Of the middle of the rear axle, in the car's axes.
Vec3 tail_velocity(const Quat& facing, const physics::Velocity& velocity) {
    return glm::conjugate(facing) * speed_at(velocity, facing * Vec3(0, 0, -wheelbase_m / 2));
}

}  // namespace

bool is_sliding(const Quat& facing, const physics::Velocity& velocity) {
    const Vec3 tail = tail_velocity(facing, velocity);
    return std::abs(tail.x) > 0.55f + 0.1f * std::abs(tail.z);
}

physics::Velocity after_springs(const Quat& facing, physics::Velocity velocity, const Wheels& wheels, bool is_rolling) {
    const physics::Velocity before = velocity;
    for (std::size_t index = 0; index < wheels.size(); ++index) {
        const Wheel& wheel = wheels[index];
        if (!wheel.is_on_ground()) continue;
        const Vec3 arm = arm_of(facing, index);
        const float pressed_m = travel_m - std::max(wheel.drop_m.value_or(0), 0.0f);
        const float force = spring_rate * pressed_m - damper_rate * glm::dot(speed_at(before, arm), wheel.normal);
        push(velocity, wheel.normal * (std::max(force, 0.0f) * step_s / 4), arm);
    }
    const auto* const grounded = std::ranges::find_if(wheels, &Wheel::is_on_ground);
    if (grounded != wheels.end() && !std::ranges::all_of(wheels, &Wheel::is_on_ground)) {
        velocity.angular += roll_correction(facing, before.angular, *grounded);
    }
    velocity = after_bump_stops(facing, velocity, wheels);

    const float speed_mps = glm::length(velocity.linear);
    if (const float was_mps = glm::length(before.linear); is_rolling && speed_mps > 2 && speed_mps < was_mps) {
        velocity.linear *= std::min(was_mps / speed_mps, 1.05f);
    }
    return velocity;
}

physics::Velocity after_tyres(const Quat& facing, physics::Velocity velocity, const Wheels& wheels,
                              const Actuators& actuators, const Handling& handling) {
    const physics::Velocity before = velocity;
    const bool is_skidding = is_sliding(facing, before);
    const Vec3 tail = tail_velocity(facing, before);
    const float front_limit = handling.grip_mps2 * step_s * (is_skidding ? skid_grip_share + skid_bias : 1);
    const float rear_limit = handling.grip_mps2 * step_s * (is_skidding ? skid_grip_share - skid_bias : 1) *
                             (actuators.handbrake ? handbrake_grip_share : 1);
    // The front wheels swing with a sliding tail, as castors do, so that the steering still sets the rate of turn.
    const float tail_slide = tail.x - std::clamp(tail.x, -rear_limit / tyre_stiffness, rear_limit / tyre_stiffness);
    const float front_slip_wanted = tail_slide + wanted_turn_rate(tail, actuators, handling, is_skidding) * wheelbase_m;
    const float acceleration = acceleration_at(tail.z, actuators, handling, is_skidding);
    const bool is_driving = acceleration * tail.z >= 0;

    for (std::size_t index = 0; index < wheels.size(); ++index) {
        if (!wheels[index].is_on_ground()) continue;
        const Vec3 left = glm::normalize(glm::cross(wheels[index].normal, facing * z_axis));
        const Vec3 ahead = glm::cross(left, wheels[index].normal);

        const float slip_mps = glm::dot(speed_at(before, arm_of(facing, index)), left);
        const float limit = is_front(index) ? front_limit : rear_limit;
        const float grip =
            std::clamp(((is_front(index) ? front_slip_wanted : 0) - slip_mps) * tyre_stiffness, -limit, limit);
        push(velocity, left * (grip / 4), ahead * mounts[index].z - wheels[index].normal * roll_lever_m);

        // Only the front wheels drive, but all four brake.
        float share = 0.25f;
        if (is_driving) share = is_front(index) ? 0.5f : 0;
        push(velocity, ahead * (acceleration * step_s * share), facing * Vec3(0, -pitch_lever_m, 0));
        if (tail.z > 1) {
            const float scrubbed = -grip / 4 * glm::dot(before.linear, left) / glm::length(before.linear);
            velocity.linear += ahead * (std::max(scrubbed, 0.0f) * (is_skidding ? drift_carry : 1));
        }
    }
    return velocity;
}

}  // namespace yard::rc
