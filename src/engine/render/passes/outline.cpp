#include "engine/render/passes/passes.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

/// It touches only the pixels near what is outlined.
class OutlinePass final : public Pass {
public:
    explicit OutlinePass(Device& device)
        : device_(&device),
          fill_(device.program(shaders::mesh_vert, shaders::silhouette_frag, "#define SILHOUETTE\n")),
          trace_(device.program(shaders::screen_vert, shaders::outline_frag)) {}

    void run() override {
        const FramePlan& plan = device_->plan();
        const float width_px = std::max(plan.pixels.y / 300.0f, 2.0f);
        const int margin_px = static_cast<int>(width_px) + 2;
        for (const ViewPlan& view : plan.views) {
            if (view.draws.outlined.empty()) continue;
            ensure(silhouettes_, Unit::Source, plan.pixels, {GL_RGBA8});
            silhouettes_->begin();
            clear(view.eye.pixels_of(view.draws.outlined_bounds, view.canvas_area, 2 * margin_px), GL_COLOR_BUFFER_BIT);
            device_->look(view, view.eye, view.canvas_area);
            device_->draw(fill_, view.draws.outlined);

            silhouettes_->bind();
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            set_viewport(view.eye.pixels_of(view.draws.outlined_bounds, view.canvas_area, margin_px));
            glEnable(GL_BLEND);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            trace_.use();
            trace_.set_parameters(width_px);
            device_->cover_viewport();
            glDisable(GL_BLEND);
        }
    }

private:
    Device* device_;
    Program& fill_;
    Program& trace_;
    std::unique_ptr<Target> silhouettes_;
};

}  // namespace

std::unique_ptr<Pass> make_outline_pass(Device& device) { return std::make_unique<OutlinePass>(device); }

}  // namespace yard::gl
