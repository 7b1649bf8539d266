// renderer.h: draws a scene with WebGL2. It keeps nothing that it cannot rebuild from the scene, so when the
// context is lost, destroy it and make another.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "engine/core/result.h"
#include "engine/scene/camera.h"
#include "engine/scene/quality.h"

namespace yard {

/// Views of one place can share a shadow pass, which is coarser the further apart they are.
enum class Shadows : std::uint8_t { ForEachView, Shared };

/// What a frame cost, with shadows and effects.
struct FrameCost {
    int draw_calls = 0;
    int triangles = 0;
};

class Renderer {
public:
    /// Takes the canvas that the CSS selector finds. Fails without WebGL2. The driver is left compiling shaders.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create(const std::string& canvas_selector);

    virtual ~Renderer() = default;

    /// Waits for the shaders. It must succeed once before anything is drawn.
    [[nodiscard]] virtual Result<void> finish_shaders() = 0;

    /// Sizes the canvas to `pixels` and draws every view. What none covers is black.
    virtual FrameCost draw(const Scene& scene, std::span<const View> views, glm::ivec2 pixels, Quality quality,
                           Shadows shadows) = 0;
};

}  // namespace yard
