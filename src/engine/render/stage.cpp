#include "engine/render/stage.h"

#include <cmath>
#include <utility>

namespace yard {
namespace {

/// Every WebGL2 device in use has textures this wide.
constexpr float max_side_px = 4096;

}  // namespace

Result<void> Stage::prepare() {
    if (renderer_ || compiling_) return {};
    auto renderer = Renderer::create(canvas_selector_, quality());
    if (!renderer) return failure(renderer.error());
    compiling_ = std::move(*renderer);
    return {};
}

Result<void> Stage::start() {
    if (Result<void> prepared = prepare(); !prepared || renderer_) return prepared;
    std::unique_ptr<Renderer> renderer = std::move(compiling_);
    const Result<void> finished = renderer->finish_shaders();
    if (finished) renderer_ = std::move(renderer);
    return finished;
}

void Stage::resize(Vec2 css_size, float pixel_ratio) {
    css_size_ = glm::max(css_size, 1.0f);
    pixel_ratio_ = pixel_ratio;
}

void Stage::draw(const Scene& scene, std::span<const View> views, double frame_s) {
    if (!renderer_) return;
    const bool is_at_once = std::exchange(refines_at_once_, false);
    const bool is_in_play = frame_s > 0 && !is_at_once;
    if (is_in_play) governor_.set_view_count(views.size());
    if (is_in_play && renderer_->is_typical(frame_s)) governor_.observe(frame_s);
    const QualitySettings settings = settings_for(quality());
    const float ratio =
        std::min({pixel_ratio_, settings.max_pixel_ratio, std::sqrt(settings.max_pixels / (css_size_.x * css_size_.y)),
                  max_side_px / std::max(css_size_.x, css_size_.y)});
    is_softened_ = is_in_play && resolution() < 1;
    last_cost_ = renderer_->draw(
        scene, {views, glm::round(css_size_ * ratio), quality(), is_softened_ ? resolution() : 1, is_at_once, frame_s});
}

}  // namespace yard
