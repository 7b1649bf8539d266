#include "engine/render/passes/passes.h"

namespace yard::gl {
namespace {

class ProbePass final : public Pass {
public:
    explicit ProbePass(Device& device) : device_(&device) {}

    void run() override {
        const FramePlan& plan = device_->plan();
        if (plan.refinement.redraws_sky || !shown_) {
            for (int face = 0; face < 6; ++face) draw_face(face, Eye::of_cube_face({}, face, 1, size.y), nullptr);
        }
        for (const RefinementStep& step : plan.refinement.steps) {
            if (step.kind == RefinementStep::Kind::ProbeFace) draw_face(step.part, step.eye, &step.draws);
        }
    }

private:
    static constexpr glm::ivec2 size{Refinement::probe_texels};

    /// Surfaces reflect one cube while the other is drawn.
    void draw_face(int face, const Eye& eye, const Draws* draws) {
        if (ensure(drawn_, Unit::Probe, size,
                   {.texel = device_->light_format, .has_mipmaps = true, .kind = GL_TEXTURE_CUBE_MAP})) {
            drawn_->add_depth_buffer();
            if (shown_) shown_->bind();
        }
        drawn_->begin();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                               drawn_->texture.name(), 0);
        glClear(GL_DEPTH_BUFFER_BIT);
        device_->look(device_->plan().views.front(), eye, {0, 0, size});
        if (draws != nullptr) {
            device_->draw_lit(Quality::Low, *draws, Sky::Lighting);
        } else {
            device_->draw_sky(Sky::Lighting);
        }
        if (face < 5) return;
        drawn_->update_mipmaps();
        shown_.swap(drawn_);
    }

    Device* device_;
    std::unique_ptr<Target> shown_, drawn_;
};

}  // namespace

std::unique_ptr<Pass> make_probe_pass(Device& device) { return std::make_unique<ProbePass>(device); }

}  // namespace yard::gl
