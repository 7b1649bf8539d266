#include "games/park/view/follow_camera.h"

namespace yard::park {
namespace {

constexpr float look_ahead_m = 1.5f;
constexpr float driving_half_height_m = 12.5f;
constexpr float briefing_half_height_m = 20.5f;
constexpr float ease_rate = 4;
constexpr float max_covered = 0.6f;

/// A narrow screen zooms out, so that it shows as much from side to side.
float for_aspect(float half_height_m, float aspect) { return half_height_m * std::max(1.0f, 1.3f / aspect); }

float longest_axis(Vec2 screen) { return std::max(std::abs(screen.x), std::abs(screen.y)); }

/// The point on the same level that the camera must look at for `focus` to appear at `screen`.
Vec3 target_showing(Camera camera, Vec3 focus, Vec2 screen) {
    camera.target = focus;
    const Ray ray = camera.ray_through(-screen);
    return ray.origin + ray.direction * ((focus.y - ray.origin.y) / ray.direction.y);
}

}  // namespace

void FollowCamera::show_whole(const Course& course, const Display& display) {
    const Vec3 spawn(course.map.spawn_position);
    const Vec2 covered = glm::min(display.covered, max_covered);
    camera_.aspect = display.aspect;
    camera_.target = (spawn + at_height(Vec2(course.map.target.centre), 0)) / 2.0f;
    camera_.half_height_m = for_aspect(briefing_half_height_m, display.aspect);
    const Vec2 margin = course.car_size.z / (camera_.half_height_m * Vec2(display.aspect, 1));
    const Vec2 reach = (glm::abs(camera_.to_screen(spawn)) + margin) / (1.0f - covered);
    camera_.half_height_m *= std::max(1.0f, longest_axis(reach));
    camera_.target = target_showing(camera_, camera_.target, covered);
}

void FollowCamera::follow(const Pose& car, const Display& display, float elapsed_s) {
    const float share = ease_share(ease_rate, elapsed_s);
    // A change of shape takes effect at once; only the zoom from the opening view is eased.
    const float zoom = camera_.half_height_m / for_aspect(1, camera_.aspect);
    camera_.aspect = display.aspect;
    camera_.half_height_m = for_aspect(glm::mix(zoom, driving_half_height_m, share), display.aspect);
    const Vec3 ahead = car.to_world(z_axis * look_ahead_m);
    camera_.target =
        glm::mix(camera_.target, target_showing(camera_, ahead, glm::min(display.covered, max_covered)), share);
}

std::optional<Vec2> FollowCamera::edge_toward(Vec3 point) const {
    const Vec2 screen = camera_.to_screen(point);
    if (longest_axis(screen) <= 1) return std::nullopt;
    return screen / longest_axis(screen);
}

}  // namespace yard::park
