#include "games/rod/view/yard_camera.h"

#include <cmath>

#include "engine/core/angles.h"

namespace yard::rod {
namespace {

constexpr OrbitSettings orbit_settings{
    .min_distance = 3, .max_distance = 20, .max_polar = 1.53f, .tan_half_fov = 0.42f, .min_aspect = 1.06f};
constexpr float opening_distance_m = 10.5f;
constexpr float opening_polar = 1.335f;
constexpr float follow_rate = 7;
constexpr float swing_rate = 2.6f;

/// From further off it looks over the rod, to leave room for the sky.
float target_height(float distance_m) { return 0.6f + 0.055f * distance_m; }

float azimuth_behind(const Car& car) { return car.heading - pi / 2; }

}  // namespace

YardCamera::YardCamera() : orbit_(orbit_settings, {}) { cut_to_front({}); }

void YardCamera::cut_to(const Orbit& orbit) {
    orbit_.aim(orbit);
    orbit_.glide(1);
    manual_hold_s_ = 0;
}

void YardCamera::cut_to_front(const Car& car) {
    cut_to({at_height(car.place, target_height(opening_distance_m)), car.heading + 2.5f, opening_polar,
            opening_distance_m});
}

void YardCamera::cut_to_rear(const Car& car) {
    cut_to({at_height(car.place, target_height(opening_distance_m)), azimuth_behind(car), opening_polar,
            opening_distance_m});
}

void YardCamera::turn(Vec2 drag) {
    orbit_.turn(drag);
    manual_hold_s_ = 2;
}

void YardCamera::follow(const Car& car, Vec3 drawn_at, float elapsed_s) {
    manual_hold_s_ -= elapsed_s;
    Orbit goal = orbit_.goal();
    goal.target = drawn_at + y_axis * target_height(goal.distance);
    if (manual_hold_s_ <= 0 && car.speed_mps > 0) {
        const float gap = wrapped(azimuth_behind(car) - goal.azimuth);
        // A long way round is taken at a steady pace, so that driving off does not whip the view about.
        goal.azimuth +=
            std::clamp(gap, -0.6f, 0.6f) * ease_share(swing_rate * std::min(car.speed_mps / 4, 1.5f), elapsed_s);
    }
    orbit_.aim(goal);
    orbit_.glide(ease_share(follow_rate, elapsed_s));
}

}  // namespace yard::rod
