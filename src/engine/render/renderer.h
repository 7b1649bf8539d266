// renderer.h: draws a scene with WebGL2. It keeps nothing that it cannot rebuild from the scene, so when the
// context is lost, destroy it and make another.
#pragma once

#include <memory>
#include <string>

#include "engine/core/result.h"
#include "engine/frame/frame_plan.h"

namespace yard {

/// What a frame cost, in all passes.
struct FrameCost {
    int draw_calls = 0;
    int triangles = 0;
};

class Renderer {
public:
    /// Takes the canvas that the CSS selector finds. Fails without WebGL2. The driver is left compiling the shaders
    /// that a first frame at this quality needs; the rest are compiled when they are first used.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create(const std::string& canvas_selector, Quality quality);

    virtual ~Renderer() = default;

    /// Waits for the shaders. It must succeed once before anything is drawn.
    [[nodiscard]] virtual Result<void> finish_shaders() = 0;

    /// Sizes the canvas and draws every view, of which there must be one. What none covers is black.
    virtual FrameCost draw(const Scene& scene, const FrameRequest& request) = 0;
    /// Whether another frame would look better, even if nothing moved.
    [[nodiscard]] virtual bool is_refining() const = 0;
    /// Whether the time that the last frame took says how fast the device is.
    [[nodiscard]] virtual bool is_typical(double frame_s) const = 0;
};

/// For Renderer::create, once its context is current. It is weak: a module that draws files defines its own, and so
/// downloads only the renderer that it uses.
[[nodiscard]] std::unique_ptr<Renderer> make_renderer(const std::string& canvas_selector, Quality quality,
                                                      bool has_float_targets);

}  // namespace yard
