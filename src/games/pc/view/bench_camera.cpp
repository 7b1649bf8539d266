#include "games/pc/view/bench_camera.h"

namespace yard::pc {
namespace {

constexpr float glide_rate = 9;
constexpr float run_up_s = 0.3f;
/// A swing to the far side would be dizzying at the pace of a short move.
constexpr float slowing_per_radian = 0.35f;

}  // namespace

void BenchCamera::go_to(const Orbit& shot, float delay_s) {
    if (orbit_.is_still()) under_way_s_ = -delay_s;
    orbit_.aim(shot);
    pace_ = 1 / (1 + slowing_per_radian * std::abs(orbit_.goal().azimuth - orbit_.shown().azimuth));
    is_steered_ = false;
}

void BenchCamera::close_in_on(Vec3 point, float distance) {
    const Orbit& from = orbit_.shown();
    const float share = std::min(distance / from.distance, 1.0f);
    go_to({glm::mix(point, from.target, share), from.azimuth, from.polar, from.distance * share});
}

void BenchCamera::turn(Vec2 drag) {
    orbit_.turn(drag);
    is_steered_ = true;
}

void BenchCamera::zoom(float factor) {
    orbit_.zoom(factor);
    under_way_s_ = run_up_s;
    pace_ = 1;
    is_steered_ = true;
}

bool BenchCamera::advance(float elapsed_s, const exhibit::Display& display) {
    const Vec2 centre = display.free_centre();
    if (orbit_.is_still() && centre_ == centre) return false;
    under_way_s_ += elapsed_s;
    const float share =
        ease_share(glide_rate * pace_ * glm::smoothstep(0.0f, run_up_s, under_way_s_ * pace_), elapsed_s);
    orbit_.glide(share);
    centre_ = glm::distance(centre_, centre) * (1 - share) < 1e-3f ? centre : glm::mix(centre_, centre, share);
    return true;
}

Camera BenchCamera::camera(float aspect) const {
    // It steps aside, and does not turn, so that the desk stays level however much of the canvas is covered.
    Camera view = orbit_.camera(aspect);
    view.target -= Vec3(Vec4(centre_ * Vec2(aspect, 1) * view.half_height_m, 0, 0) * view.view_matrix());
    return view;
}

}  // namespace yard::pc
