#include "games/rc/editor/viewport.h"

#include "engine/core/angles.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc::editor {
namespace {

constexpr OrbitSettings orbit_settings{
    .min_distance = 6, .max_distance = 260, .max_polar = 1.3f, .tan_half_fov = 0.36f};
constexpr float usual_polar = 0.85f;
constexpr float glide_rate = 9;
/// Of the way from the middle of the view to its edge.
constexpr float well_within = 0.5f;
constexpr float framed_share = 0.86f;

}  // namespace

Viewport::Viewport() : orbit_(orbit_settings, {.polar = usual_polar, .distance = 60}) {}

Ray Viewport::ray_through(Vec2 pixel) const {
    return camera().ray_through((2.0f * pixel / size_px_ - 1.0f) * Vec2(1, -1));
}

Vec2 Viewport::pixel_of(Vec3 point) const {
    if (metres_per_pixel(point) <= 0) return Vec2(-1e6f);
    return (camera().to_screen(point) * Vec2(1, -1) + 1.0f) * size_px_ / 2.0f;
}

float Viewport::metres_per_pixel(Vec3 at) const {
    const Camera view = camera();
    const float depth_share = 1 - glm::dot(at - view.target, view.offset) / glm::dot(view.offset, view.offset);
    return 2 * view.half_height_m * depth_share / size_px_.y;
}

std::optional<Vec3> Viewport::point_at(Vec2 pixel, float height_m) const {
    const Ray ray = ray_through(pixel);
    const float distance = (height_m - ray.origin.y) / ray.direction.y;
    const bool is_in_reach = distance > 0 && distance < 4 * orbit_settings.max_distance;
    if (!is_in_reach) return std::nullopt;
    return at_height(on_ground(ray.at(distance)), height_m);
}

bool Viewport::is_from_above() const { return orbit_.goal().polar == orbit_.allowed_polar(0); }

void Viewport::resize(Vec2 size_px) {
    if (size_px == size_px_ || size_px.x < 1 || size_px.y < 1) return;
    size_px_ = size_px;
    if (!framed_) return;
    frame(*framed_);
    settle();
}

void Viewport::frame(const Bounds& box) {
    Orbit goal = orbit_.goal();
    goal.target = box.centre();
    goal.distance = orbit_.distance_to_fit(glm::length(box.size()) / 2, size_px_.x / size_px_.y);
    // That fits a ball. A track is flat, so it comes closer until a corner of the box is near the edge.
    for (int round = 0; round < 4; ++round) {
        const Camera view = orbit_.camera_at(goal, size_px_.x / size_px_.y);
        Vec2 reach(0);
        for (const unsigned corner : {0, 1, 2, 3, 4, 5, 6, 7}) {
            const Vec3 point = glm::mix(box.min, box.max, Vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U));
            reach = glm::max(reach, glm::abs(view.to_screen(point)));
        }
        goal.distance *= std::sqrt(std::max(reach.x, reach.y) / framed_share);
    }
    orbit_.aim(goal);
    framed_ = box;
}

void Viewport::keep_in_view(Vec3 point) {
    const Vec2 seen = glm::abs(orbit_.camera_at(orbit_.goal(), size_px_.x / size_px_.y).to_screen(point));
    if (std::max(seen.x, seen.y) > well_within) move_to(point, orbit_.goal().distance);
}

void Viewport::look_along(float heading) {
    Orbit goal = orbit_.goal();
    goal.azimuth = heading - pi;
    orbit_.aim(goal);
}

void Viewport::set_from_above(bool is_on) {
    Orbit goal = orbit_.goal();
    goal.polar = is_on ? 0 : usual_polar;
    if (is_on) goal.azimuth = std::round(goal.azimuth / radians(90)) * radians(90);
    orbit_.aim(goal);
}

void Viewport::orbit(Vec2 by_px) {
    framed_.reset();
    orbit_.turn(by_px * Vec2(0.6f, -0.6f) / size_px_.y);
}

void Viewport::pan(Vec2 by_px) {
    const Orbit goal = orbit_.goal();
    const Vec3 dragged = Vec3(by_px.x, 0, by_px.y / portable::cos(goal.polar)) * metres_per_pixel(camera().target);
    move_to(goal.target - facing(goal.azimuth) * dragged, goal.distance);
    settle();
}

void Viewport::zoom(float factor, Vec2 pixel) {
    const Orbit goal = orbit_.goal();
    const float distance = std::clamp(goal.distance / factor, orbit_settings.min_distance, orbit_settings.max_distance);
    const Vec3 fixed = point_at(pixel, goal.target.y).value_or(goal.target);
    move_to(glm::mix(fixed, goal.target, distance / goal.distance), distance);
    settle();
}

bool Viewport::glide(float elapsed_s) {
    if (orbit_.is_still()) return false;
    orbit_.glide(ease_share(glide_rate, elapsed_s));
    return true;
}

void Viewport::move_to(Vec3 target, float distance) {
    framed_.reset();
    const Orbit& goal = orbit_.goal();
    orbit_.aim({glm::clamp(target, -track_limits::reach_m, track_limits::reach_m), goal.azimuth, goal.polar, distance});
}

}  // namespace yard::rc::editor
