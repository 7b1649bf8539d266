#include "engine/render/passes/passes.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

class ShadowPass final : public Pass {
public:
    explicit ShadowPass(Device& device)
        : device_(&device), program_(device.program(shaders::mesh_vert, shaders::depth_frag, "#define DEPTH_ONLY\n")) {
        ensure(distant_, Unit::DistantShadows, {1, 1}, format);
    }

    void list_programs(Quality /*quality*/, std::vector<Program*>& programs) override { programs.push_back(&program_); }

    void run() override {
        const FramePlan& plan = device_->plan();
        const glm::ivec2 size(plan.settings.shadow_texels);
        if (ensure(near_, Unit::NearShadows, size, format)) {
            glBindFramebuffer(GL_FRAMEBUFFER, kept_.name());
            attach(kept_depth_, format.texel, size);
        }
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 2);
        for (const ViewPlan& view : plan.views) draw_near(view);
        for (const RefinementStep& step : plan.refinement.steps) {
            if (step.kind != RefinementStep::Kind::DistantShadows) continue;
            ensure(distant_, Unit::DistantShadows, size, format);
            distant_->begin();
            glClear(GL_DEPTH_BUFFER_BIT);
            device_->look(plan.views.front(), step.eye, {0, 0, size});
            device_->draw(program_, step.draws.solids);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_DEPTH_TEST);
    }

private:
    static constexpr ImageFormat format{GL_DEPTH_COMPONENT16};

    void draw_near(const ViewPlan& view) {
        const SunShadows& shadows = view.shadows;
        if (shadows.restored.z == 0) return;
        device_->look(view, shadows.sun, shadows.tile);
        if (shadows.redraws_still) {
            glBindFramebuffer(GL_FRAMEBUFFER, kept_.name());
            clear(shadows.tile, GL_DEPTH_BUFFER_BIT);
            device_->draw(program_, shadows.still.solids);
        }
        copy(kept_, near_->framebuffer, shadows.restored, GL_DEPTH_BUFFER_BIT);
        device_->draw(program_, shadows.moving.solids);
    }

    Device* device_;
    Program& program_;
    std::unique_ptr<Target> near_, distant_;
    Framebuffer kept_;  ///< Of still nodes alone.
    Renderbuffer kept_depth_;
};

}  // namespace

std::unique_ptr<Pass> make_shadow_pass(Device& device) { return std::make_unique<ShadowPass>(device); }

}  // namespace yard::gl
