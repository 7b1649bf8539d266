#include "engine/render/passes/passes.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

class AmbientPass final : public Pass {
public:
    explicit AmbientPass(Device& device)
        : device_(&device),
          colours_program_(device.program(shaders::mesh_vert, shaders::overhead_frag, "#define COLOURS\n")),
          heights_program_(device.program(shaders::mesh_vert, shaders::overhead_frag)),
          bounce_program_(device.program(shaders::screen_vert, shaders::bounce_frag)),
          occlusion_program_(device.program(shaders::screen_vert, shaders::occlusion_frag)) {
        ensure(bounce_, Unit::Bounce, {1, 1}, {GL_RGBA8});
        ensure(occlusion_, Unit::Occlusion, {1, 1}, {GL_RGBA8});
    }

    void run() override {
        using enum RefinementStep::Kind;
        for (const RefinementStep& step : device_->plan().refinement.steps) {
            if (step.kind == GroundColours) work_out_bounce(step);
            if (step.kind == Heights) capture_heights(step);
            if (step.kind == Occlusion) work_out_occlusion(step.part);
        }
    }

private:
    void begin_capture(const RefinementStep& step) {
        const glm::ivec2 size(device_->plan().settings.occlusion_texels);
        overhead_ = std::make_unique<Target>(Unit::Source, size, ImageFormat{GL_RGBA8});
        overhead_->add_depth_buffer();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        device_->look(device_->plan().views.front(), step.eye, {0, 0, size});
        glDisable(GL_CULL_FACE);
    }

    void work_out_bounce(const RefinementStep& step) {
        begin_capture(step);
        glEnable(GL_DEPTH_TEST);
        device_->draw(colours_program_, step.draws.solids);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);

        ensure(bounce_, Unit::Bounce, overhead_->size / 2, {GL_RGBA8});
        bounce_->begin();
        bounce_program_.use();
        device_->cover_viewport();
    }

    /// Blending keeps the highest and the lowest surface over each texel.
    void capture_heights(const RefinementStep& step) {
        begin_capture(step);
        glEnable(GL_BLEND);
        glBlendEquation(GL_MAX);
        device_->draw(heights_program_, step.draws.solids);
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
        glEnable(GL_CULL_FACE);
    }

    void work_out_occlusion(int strip) {
        overhead_->bind();
        if (!device_->plan().refinement.has_occlusion || occlusion_->size.x == 1)
            ensure(occlusion_, Unit::Occlusion, overhead_->size, {GL_RGBA8});
        occlusion_->begin();
        const int rows = occlusion_->size.y / Refinement::occlusion_strips;
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, strip * rows, occlusion_->size.x, rows);
        occlusion_program_.use();
        device_->cover_viewport();
        glDisable(GL_SCISSOR_TEST);
        if (strip + 1 == Refinement::occlusion_strips) overhead_.reset();
    }

    Device* device_;
    Program& colours_program_;
    Program& heights_program_;
    Program& bounce_program_;
    Program& occlusion_program_;
    std::unique_ptr<Target> overhead_, bounce_, occlusion_;
};

}  // namespace

std::unique_ptr<Pass> make_ambient_pass(Device& device) { return std::make_unique<AmbientPass>(device); }

}  // namespace yard::gl
