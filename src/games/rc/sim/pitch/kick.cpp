#include "games/rc/sim/pitch/kick.h"

#include <algorithm>

#include "games/rc/sim/chassis.h"
#include "games/rc/sim/pitch/pitch.h"

namespace yard::rc {
namespace {

// Shares of the velocity that the collision gave the ball.
constexpr float drive_added = 0.65f;
constexpr float lift_removed = 0.25f;
/// A ball that is pinched between a car and a wall would otherwise gain at every step.
constexpr float fastest_kick_mps = 15;

/// The world's list of contacts will not do: it leaves out a hit that the solver met a few millimetres early.
bool is_touching_ball(const Pose& car, Vec3 ball) {
    constexpr float slack_m = 0.02f;
    const Vec3 beyond = glm::abs(car.to_local(ball) - chassis::body_centre) - chassis::body_size / 2.0f;
    return glm::length(glm::max(beyond, 0.0f)) < pitch::ball_diameter_m / 2 + slack_m;
}

Vec3 kicked(Vec3 before_mps, Vec3 after_mps) {
    const Vec3 change = after_mps - before_mps;
    const float lift_mps = std::max(std::min(change.y, after_mps.y), 0.0f);
    const Vec3 velocity = after_mps + at_height(on_ground(change) * drive_added, -lift_removed * lift_mps);
    return velocity * (fastest_kick_mps / std::max(glm::length(velocity), fastest_kick_mps));
}

}  // namespace

void step_with_kicks(VenueWorld& world, std::span<const Pose> cars) {
    physics::World& physics = world.physics();
    const auto ball = static_cast<physics::BodyId>(world.venue().solids.size());
    const Vec3 place = physics.pose(ball).position;
    const Vec3 before_mps = physics.velocity(ball).linear;
    world.step();
    if (std::ranges::none_of(cars, [&](const Pose& car) { return is_touching_ball(car, place); })) return;
    const auto [linear, angular] = physics.velocity(ball);
    physics.set_velocity(ball, {kicked(before_mps, linear), angular});
}

}  // namespace yard::rc
