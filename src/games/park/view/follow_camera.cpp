#include "games/park/view/follow_camera.h"

namespace yard::park {
namespace {

constexpr float look_ahead_m = 1.5f;
constexpr float driving_half_height_m = 12.5f;
constexpr float briefing_half_height_m = 20.5f;
constexpr float ease_rate = 4;

/// A narrow screen zooms out, so that it shows as much from side to side.
float for_aspect(float half_height_m, float aspect) { return half_height_m * std::max(1.0f, 1.3f / aspect); }

float longest_axis(Vec2 screen) { return std::max(std::abs(screen.x), std::abs(screen.y)); }

}  // namespace

void FollowCamera::show_whole(const Course& course, float aspect) {
    const maps::Map& map = course.map;
    const Vec3 spawn(map.spawn_position);
    camera_.aspect = aspect;
    camera_.target = (spawn + at_height(Vec2(map.target.centre), 0)) / 2.0f;
    camera_.half_height_m = for_aspect(briefing_half_height_m, aspect);
    const float reach = longest_axis(camera_.to_screen(spawn)) + course.car_size.z / camera_.half_height_m;
    camera_.half_height_m *= std::max(1.0f, reach);
}

void FollowCamera::follow(const Pose& car, float aspect, float elapsed_s) {
    const float share = ease_share(ease_rate, elapsed_s);
    // A change of shape takes effect at once; only the zoom from the opening view is eased.
    const float zoom = camera_.half_height_m / for_aspect(1, camera_.aspect);
    camera_.aspect = aspect;
    camera_.half_height_m = for_aspect(glm::mix(zoom, driving_half_height_m, share), aspect);
    camera_.target = glm::mix(camera_.target, car.to_world(z_axis * look_ahead_m), share);
}

std::optional<Vec2> FollowCamera::edge_toward(Vec3 point) const {
    const Vec2 screen = camera_.to_screen(point);
    if (longest_axis(screen) <= 1) return std::nullopt;
    return screen / longest_axis(screen);
}

}  // namespace yard::park
