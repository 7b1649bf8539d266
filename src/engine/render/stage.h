// stage.h: a page's canvas: its renderer, its size in pixels and the quality that the device can sustain.
#pragma once

#include "engine/frame/governor.h"
#include "engine/render/renderer.h"

namespace yard {

class Stage {
public:
    /// With no pinned quality, it adapts by itself.
    Stage(std::string canvas_selector, std::optional<Quality> pinned)
        : canvas_selector_(std::move(canvas_selector)), governor_(pinned) {}

    /// Optional, just before a start: the driver then compiles shaders while the caller builds its models.
    [[nodiscard]] Result<void> prepare();
    /// Call at first, and again when a lost context is restored.
    [[nodiscard]] Result<void> start();
    /// Call when the context is lost. Until the next start, drawing does nothing.
    void stop() {
        compiling_.reset();
        renderer_.reset();
    }

    void resize(Vec2 css_size, float pixel_ratio);
    [[nodiscard]] float aspect() const { return css_size_.x / css_size_.y; }

    /// `frame_s` is the time since the frame before, or 0 for a picture that is no part of play.
    void draw(const Scene& scene, std::span<const View> views, double frame_s);
    /// For a picture that is to be kept: the next frame is finished, however long it takes.
    void refine_at_once() { refines_at_once_ = true; }
    /// Whether another frame would look better, even if nothing moved.
    [[nodiscard]] bool is_refining() const { return renderer_ && renderer_->is_refining(); }

    /// Whether the last frame was drawn below full resolution.
    [[nodiscard]] bool is_softened() const { return is_softened_; }

    [[nodiscard]] Quality quality() const { return governor_.quality(); }
    [[nodiscard]] float resolution() const { return governor_.resolution(); }
    [[nodiscard]] FrameCost last_cost() const { return last_cost_; }

private:
    std::string canvas_selector_;
    Governor governor_;
    std::unique_ptr<Renderer> compiling_;
    std::unique_ptr<Renderer> renderer_;
    Vec2 css_size_{1};
    float pixel_ratio_ = 1;
    bool is_softened_ = false;
    bool refines_at_once_ = false;
    FrameCost last_cost_;
};

}  // namespace yard
