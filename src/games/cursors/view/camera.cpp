#include "games/cursors/view/camera.h"

#include "engine/core/portable.h"

namespace yard::cursors {
namespace {

/// Closes 12% of the way in a sixtieth of a second.
constexpr float follow_rate_per_s = 7.67f;

}  // namespace

void Camera::resize(Vec2 size, float covered) {
    size_ = glm::max(size, 1.0f);
    covered_ = covered;
    if (is_framing_) frame(puzzle_);
}

void Camera::frame(const Rect& puzzle) {
    const Vec2 fit = (size_ - Vec2(0, covered_)) / (2.0f * puzzle.half);
    zoom_ = std::clamp(std::min(fit.x, fit.y), min_zoom, max_zoom);
    centre_ = clamped_to_world(puzzle.centre);
    puzzle_ = puzzle;
    is_framing_ = true;
}

void Camera::pin(Vec2 point, Vec2 pixel) {
    centre_ = clamped_to_world(centre_ + point - to_world(pixel));
    is_framing_ = false;
}

void Camera::zoom_by(float factor, Vec2 pixel) {
    const Vec2 held = to_world(pixel);
    zoom_ = std::clamp(zoom_ * factor, min_zoom, max_zoom);
    pin(held, pixel);
}

void Camera::zoom_by_steps(float wheel_steps, Vec2 pixel) { zoom_by(portable::pow(1.1f, wheel_steps), pixel); }

void Camera::follow(Vec2 point, float elapsed_s) {
    const Vec2 spare = puzzle_.half - size_ / (2 * zoom_);
    const Vec2 goal =
        glm::clamp(point, glm::min(centre_, puzzle_.centre - spare), glm::max(centre_, puzzle_.centre + spare));
    centre_ = glm::mix(centre_, goal, ease_share(follow_rate_per_s, elapsed_s));
}

}  // namespace yard::cursors
