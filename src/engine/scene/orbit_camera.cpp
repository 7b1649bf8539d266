#include "engine/scene/orbit_camera.h"

#include <cmath>

#include "engine/core/angles.h"
#include "engine/core/portable.h"

namespace yard {
namespace {

constexpr float min_polar = 0.05f;
constexpr float turn_per_screen = 4.5f;
constexpr float unseen_gap = 5e-4f;  // In radians, or as a share of the distance.

}  // namespace

Orbit Orbit::from_eye(Vec3 eye, Vec3 target) {
    if (glm::distance(eye, target) == 0) return {target};  // Far from the origin, rounding can make them meet.
    const Vec3 way = glm::normalize(eye - target);
    return {target, heading_along(way), portable::acos(way.y), glm::distance(eye, target)};
}

Vec3 Orbit::toward_eye() const {
    return at_height(Vec2(portable::sin(azimuth), portable::cos(azimuth)) * portable::sin(polar), portable::cos(polar));
}

float OrbitCamera::allowed_polar(float polar) const { return std::clamp(polar, min_polar, settings_.max_polar); }

void OrbitCamera::aim(const Orbit& goal) {
    goal_ = {goal.target, wrapped(goal.azimuth, shown_.azimuth), allowed_polar(goal.polar),
             std::clamp(goal.distance, settings_.min_distance, settings_.max_distance)};
}

void OrbitCamera::turn(Vec2 drag) {
    goal_.azimuth = shown_.azimuth -= drag.x * turn_per_screen;
    goal_.polar = shown_.polar = allowed_polar(shown_.polar + drag.y * turn_per_screen);
}

void OrbitCamera::zoom(float factor) { aim({goal_.target, goal_.azimuth, goal_.polar, goal_.distance / factor}); }

void OrbitCamera::glide(float share) {
    shown_ = {glm::mix(shown_.target, goal_.target, share), glm::mix(shown_.azimuth, goal_.azimuth, share),
              glm::mix(shown_.polar, goal_.polar, share), glm::mix(shown_.distance, goal_.distance, share)};
    const float apart = glm::distance(shown_.target, goal_.target) + std::abs(shown_.distance - goal_.distance);
    const float turn = std::abs(shown_.azimuth - goal_.azimuth) + std::abs(shown_.polar - goal_.polar);
    if (apart / goal_.distance + turn < unseen_gap) shown_ = goal_;
}

Camera OrbitCamera::camera_at(const Orbit& orbit, float aspect) const {
    return {.target = orbit.target,
            .offset = orbit.toward_eye() * orbit.distance,
            .half_height_m = orbit.distance * settings_.tan_half_fov * std::max(1.0f, settings_.min_aspect / aspect),
            .aspect = aspect,
            .projection = Projection::Perspective};
}

float OrbitCamera::distance_to_fit(float radius, float aspect) const {
    const float tan_half_fov = camera_at({.distance = 1}, aspect).half_height_m * std::min(aspect, 1.0f);
    return radius * std::sqrt(1 + tan_half_fov * tan_half_fov) / tan_half_fov;
}

}  // namespace yard
