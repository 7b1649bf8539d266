#include "engine/render/renderer.h"

#include <emscripten/em_js.h>
#include <emscripten/html5.h>

#include "engine/render/passes/passes.h"

// Metal takes a flat output from a triangle's first vertex, and gives WebGL's last only by rewriting the indices for
// every draw. A browser offers the extension only where the first is quicker. Emscripten has no binding for it.
// clang-format off
EM_JS(void, prefer_first_provoking_vertex, (), {
    const extension = GLctx.getExtension("WEBGL_provoking_vertex");
    if (extension) extension.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
})
EM_JS(bool, enable_float_targets, (), { return !!GLctx.getExtension("EXT_color_buffer_float"); })
// clang-format on

namespace yard {
namespace {

/// Frames are slower while the picture is being refined, which says little of a device unless they are this slow.
constexpr double slowest_refining_frame_s = 0.1;

constexpr std::array pass_makers{gl::make_shadow_pass, gl::make_ambient_pass,  gl::make_probe_pass,
                                 gl::make_mirror_pass, gl::make_scene_pass,    gl::make_contact_shade_pass,
                                 gl::make_bloom_pass,  gl::make_tone_map_pass, gl::make_outline_pass};

class WebGlRenderer final : public Renderer {
public:
    WebGlRenderer(std::string canvas_selector, Quality quality, bool has_float_targets)
        : canvas_selector_(std::move(canvas_selector)), device_(has_float_targets) {
        for (const auto make : pass_makers)
            passes_.emplace_back(make(device_))->list_programs(quality, first_programs_);
        for (gl::Program* program : first_programs_) program->start_compiling();
        glFlush();
    }

    Result<void> finish_shaders() override {
        for (const gl::Program* program : first_programs_) {
            if (Result<void> linked = program->check(); !linked) return linked;
        }
        return {};
    }

    FrameCost draw(const Scene& scene, const FrameRequest& request) override {
        plan_.build(scene, request);
        if (std::exchange(pixels_, plan_.pixels) != plan_.pixels)
            emscripten_set_canvas_element_size(canvas_selector_.c_str(), pixels_.x, pixels_.y);
        device_.begin_frame(scene, plan_);
        for (const auto& pass : passes_) pass->run();
        // Reflections will soon need it.
        if (!plan_.index.is_new_scene() && !plan_.refinement.is_finished())
            device_.whole_surface(Quality::Low).start_compiling();
        return {device_.draw_calls, static_cast<int>(plan_.triangles())};
    }

    [[nodiscard]] bool is_refining() const override { return plan_.is_refining(); }
    [[nodiscard]] bool is_typical(double frame_s) const override {
        return !is_refining() || frame_s > slowest_refining_frame_s;
    }

private:
    std::string canvas_selector_;
    glm::ivec2 pixels_{0};
    FramePlan plan_;
    gl::Device device_;
    std::vector<std::unique_ptr<gl::Pass>> passes_;
    std::vector<gl::Program*> first_programs_;
};

}  // namespace

[[gnu::weak]] std::unique_ptr<Renderer> make_renderer(const std::string& canvas_selector, Quality quality,
                                                      bool has_float_targets) {
    return std::make_unique<WebGlRenderer>(canvas_selector, quality, has_float_targets);
}

Result<std::unique_ptr<Renderer>> Renderer::create(const std::string& canvas_selector, Quality quality) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    // The scene is drawn off screen, so the canvas needs only colour.
    attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
    const auto context = emscripten_webgl_create_context(canvas_selector.c_str(), &attributes);
    if (context == 0) return failure("This browser has no WebGL2, or it is switched off.");
    emscripten_webgl_make_context_current(context);
    prefer_first_provoking_vertex();
    return make_renderer(canvas_selector, quality, enable_float_targets());
}

}  // namespace yard
