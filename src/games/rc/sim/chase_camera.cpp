#include "games/rc/sim/chase_camera.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

// Measured from the car's tail and from its roof.
constexpr float behind_m = 0.5f + chassis::body_size.z / 2;
constexpr float above_m = 0.1f + chassis::body_centre.y + chassis::body_size.y / 2;
constexpr float easing_rate = 8;
constexpr float travelling_mps = 0.2f;
constexpr float wall_clearance_m = 0.12f;
constexpr float circling_rate = 0.8f;

Vec3 ahead_of(float heading) { return facing(heading) * z_axis; }

}  // namespace

ChaseCamera::ChaseCamera(const Car& car, const VenueWorld& world)
    : heading_(heading_along(car.pose().rotation * z_axis)) {
    free_eye_ = car.pose().position + y_axis * above_m - ahead_of(heading_) * behind_m;
    follow(car, world);
}

void ChaseCamera::turn_behind(const Car& car) {
    const Vec3 travel = at_height(on_ground(car.velocity().linear), 0);
    const float speed_mps = glm::length(travel);
    const bool is_travelling = speed_mps > travelling_mps;
    if (!is_travelling && (car.is_flying() || car.up().y < 0.5f)) return;
    const float turn = wrapped(heading_along(is_travelling ? travel : car.pose().rotation * z_axis) - heading_);
    // A bounce off a wall or a short reverse must not whirl the view round.
    const bool is_about_turn = std::abs(turn) > pi / 2 && is_travelling;
    const float limit = (is_about_turn ? std::min(0.25f * speed_mps * speed_mps, 5.0f) : 2.5f + speed_mps) * step_s;
    heading_ += std::clamp(turn, -limit, limit);
}

void ChaseCamera::follow(const Car& car, const VenueWorld& world) {
    const bool is_on_wheels = car.wheels_on_ground() > 2;
    up_ = glm::mix(up_, is_on_wheels ? car.up() : y_axis, ease_share(is_on_wheels ? 20 : 5, step_s));
    // Up a wall or round a loop, "behind" would pass through straight down. The camera stands aside and watches.
    const float steepness = glm::smoothstep(0.2f, 0.7f, 1 - up_.y);
    if (steepness < 0.5f) turn_behind(car);
    descent_ += (std::clamp(-car.velocity().linear.y / std::max(car.speed_mps(), 3.0f), 0.0f, 0.7f) - descent_) *
                ease_share(4, step_s);

    const Vec3 focus = car.pose().position + up_ * above_m;
    const Vec3 trailing = (y_axis * descent_ - ahead_of(heading_)) * behind_m;
    const Vec3 watching = up_ * 1.6f + ahead_of(heading_ + pi / 2) * 2.2f;
    move_toward(focus, focus + glm::mix(trailing, watching, steepness), world);
}

void ChaseCamera::circle(const Car& car, const VenueWorld& world) {
    heading_ += circling_rate * step_s;
    up_ = y_axis;
    const Vec3 focus = glm::mix(shot_.focus, car.pose().position + y_axis * (above_m / 2), 0.5f);
    move_toward(focus, focus + y_axis * 0.25f - ahead_of(heading_) * 0.95f, world);
}

void ChaseCamera::move_toward(Vec3 focus, Vec3 goal, const VenueWorld& world) {
    free_eye_ = glm::mix(free_eye_, goal, ease_share(easing_rate, step_s));
    // A car that backs into the camera pushes it away.
    const Vec3 outward = glm::normalize(free_eye_ - focus + y_axis * 1e-4f);
    const float distance_m = std::max(glm::distance(free_eye_, focus), 0.8f * behind_m);
    free_eye_ = focus + outward * distance_m;

    const auto wall = world.physics().cast(focus, outward, distance_m + wall_clearance_m, VenueWorld::scenery);
    const float clear = wall ? std::max(wall->distance_m - wall_clearance_m, 0.03f) / distance_m : 1;
    share_clear_ = std::min(clear, share_clear_ + (1 - share_clear_) * ease_share(5, step_s));
    // With no room behind, it rises and looks down, or the car would be below the picture.
    const float cramped_m = std::max(0.8f * behind_m - distance_m * share_clear_, 0.0f);
    const auto roof = world.physics().cast(focus, y_axis, cramped_m + wall_clearance_m, VenueWorld::scenery);
    const float rise_m = roof ? std::max(roof->distance_m - wall_clearance_m, 0.0f) : cramped_m;
    shot_ = {focus + outward * (distance_m * share_clear_) + y_axis * (0.7f * rise_m),
             focus - y_axis * (0.2f * cramped_m)};
}

}  // namespace yard::rc
