// frame_plan.h: every decision about a frame, made before the first graphics call. It knows no graphics API, so tests
// and benchmarks can count a frame's work without drawing it.
#pragma once

#include "engine/frame/light_grid.h"
#include "engine/frame/quality_settings.h"
#include "engine/frame/refinement.h"
#include "engine/frame/sun_shadows.h"

namespace yard {

struct FrameRequest {
    std::span<const View> views;
    glm::ivec2 pixels{1};  ///< Of the canvas.
    Quality quality = Quality::High;
    float resolution = 1;          ///< The share of the canvas's width and height that the scene is drawn at.
    bool refines_at_once = false;  ///< For a picture that is to be kept, however long it takes.
    double frame_s = 0;            ///< Since the frame before.
};

/// Areas are the left, bottom, width and height in pixels.
struct ViewPlan {
    View view;
    glm::ivec4 canvas_area{0};
    glm::ivec4 area{0};  ///< At the frame's resolution.
    Eye eye;
    Draws draws;
    std::optional<Eye> mirror;
    Draws mirrored;
    SunShadows shadows;
};

/// Keep one and build it again for each frame. It remembers what the graphics card already has, so every frame that is
/// built must be drawn.
class FramePlan {
public:
    /// Mirrors are drawn at this share of the canvas's width and height.
    static constexpr float mirror_resolution = 0.4f;

    void build(const Scene& scene, const FrameRequest& request);
    /// Every mesh is drawn whole. A module that builds only so downloads no simplifier.
    void build_without_lods(const Scene& scene, const FrameRequest& request);

    /// Whether another frame would look better, even if nothing moved.
    [[nodiscard]] bool is_refining() const { return is_simplifying_ || !refinement.is_finished(); }
    /// Of meshes, in all passes.
    [[nodiscard]] std::size_t triangles() const;

    Quality quality = Quality::High;
    QualitySettings settings = settings_for(quality);
    glm::ivec2 pixels{1};
    glm::ivec2 drawn_pixels{1};
    bool is_refined_at_once = false;
    /// Every draw's, besides its own. A scene never loses one, so a lamp that blinks does not switch shaders.
    Features features = 0;

    SceneIndex index;
    DrawList list;
    Refinement refinement;
    LightGrid light_grid;
    std::vector<ViewPlan> views;

private:
    void plan_passes(const Scene& scene, const FrameRequest& request);
    void plan_view(const Scene& scene, std::size_t number, const View& view);

    std::vector<Eye> eyes_;
    bool is_simplifying_ = false;
};

}  // namespace yard
