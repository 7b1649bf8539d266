#include "engine/render/passes/passes.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

class ToneMapPass final : public Pass {
public:
    explicit ToneMapPass(Device& device)
        : device_(&device),
          plain_(device.program(shaders::screen_vert, shaders::tone_map_frag)),
          with_effects_(device.program(shaders::screen_vert, shaders::tone_map_frag, "#define LENS_EFFECTS\n")) {}

    void list_programs(Quality quality, std::vector<Program*>& programs) override {
        programs.push_back(&program_for(quality));
    }

    void run() override {
        const FramePlan& plan = device_->plan();
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        if (plan.views.size() > 1) glClear(GL_COLOR_BUFFER_BIT);
        Program& program = program_for(plan.quality);
        program.use();
        for (const ViewPlan& view : plan.views) {
            device_->look(view, view.eye, view.area);
            set_viewport(view.canvas_area);
            program.set_parameters(view.view.speed_blur);
            device_->cover_viewport();
        }
    }

private:
    Program& program_for(Quality quality) { return settings_for(quality).has_lens_effects ? with_effects_ : plain_; }

    Device* device_;
    Program& plain_;
    Program& with_effects_;
};

}  // namespace

std::unique_ptr<Pass> make_tone_map_pass(Device& device) { return std::make_unique<ToneMapPass>(device); }

}  // namespace yard::gl
