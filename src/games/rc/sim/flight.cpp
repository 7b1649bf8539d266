#include "games/rc/sim/flight.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

constexpr float trick_spin = 7;
constexpr float steered_spin = 3;
constexpr float righting_from_s = 0.75f;
constexpr float ramp_spin_per_mps = 0.5f;

Vec3 eased(Vec3 spin, Vec3 wanted, float rate) { return glm::mix(spin, wanted, ease_share(rate, step_s)); }

/// The axis, as long as the angle.
Vec3 shortest_turn(Quat from, Quat to) {
    Quat turn = to * glm::conjugate(from);
    if (turn.w < 0) turn = -turn;
    const Vec3 axis(turn.x, turn.y, turn.z);
    const float sine = glm::length(axis);
    return sine < 1e-5f ? Vec3(0) : axis * (2 * portable::atan2(sine, turn.w) / sine);
}

/// Upright on that ground, with its nose as near the given way as can be.
Quat standing_on(Vec3 normal, Vec3 toward) {
    const Vec3 across = glm::cross(normal, toward);
    const Vec3 left = glm::length(across) < 0.05f ? x_axis : glm::normalize(across);
    return glm::normalize(glm::quat_cast(glm::mat3(left, normal, glm::cross(left, normal))));
}

}  // namespace

Vec3 spin_in_flight(const Quat& facing, const physics::Velocity& velocity, const Actuators& actuators,
                    const Landing& landing, bool is_tumbling) {
    if (actuators.handbrake) {
        const float flip = (actuators.pedal > 0 ? 1 : -1) * (1 - std::abs(actuators.steering));
        return eased(velocity.angular, facing * Vec3(flip, 0, actuators.steering) * trick_spin, 9);
    }
    const bool is_landing = landing.seconds < righting_from_s;
    if (is_tumbling && !is_landing) return velocity.angular;

    const Vec3 nose = facing * z_axis;
    const Vec3 travel = at_height(on_ground(velocity.linear), 0);
    const bool is_backing =
        !is_tumbling && glm::dot(nose, travel) < 0 && glm::length(travel) < chassis::top_reverse_speed_mps + 0.1f;
    const bool follows_travel = actuators.steering == 0 && glm::length(travel) > 1 && !is_backing;
    const Quat upright = standing_on(is_landing ? landing.normal : y_axis, follows_travel ? travel : nose);

    const Vec3 wanted =
        shortest_turn(facing, upright) * (is_landing ? 7.0f : 1.6f) - y_axis * (actuators.steering * steered_spin);
    return eased(velocity.angular, wanted * std::min(1.0f, chassis::max_spin / std::max(glm::length(wanted), 1.0f)),
                 is_landing ? 28 : 10);
}

Vec3 spin_from(Surface surface, float speed_mps) {
    if (surface == Surface::Flipping) return -x_axis * speed_mps * ramp_spin_per_mps;
    return surface == Surface::Rolling ? z_axis * speed_mps * ramp_spin_per_mps : Vec3(0);
}

}  // namespace yard::rc
