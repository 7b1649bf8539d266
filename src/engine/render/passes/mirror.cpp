#include "engine/render/passes/passes.h"

namespace yard::gl {
namespace {

class MirrorPass final : public Pass {
public:
    explicit MirrorPass(Device& device) : device_(&device) { resize({1, 1}); }

    void run() override {
        const FramePlan& plan = device_->plan();
        if (std::ranges::none_of(plan.views, [](const ViewPlan& view) { return view.mirror.has_value(); })) return;
        resize(Vec2(plan.pixels) * FramePlan::mirror_resolution);
        target_->begin();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glFrontFace(GL_CW);
        for (const ViewPlan& view : plan.views) {
            if (!view.mirror) continue;
            device_->look(view, *view.mirror, area_in(*target_, view));
            device_->draw_lit(Quality::Low, view.mirrored, Sky::Backdrop);
            device_->draw_files(view.mirrored, *view.mirror);
        }
        glFrontFace(GL_CCW);
        target_->update_mipmaps();
    }

private:
    void resize(glm::ivec2 size) {
        if (ensure(target_, Unit::Mirror, size, {.texel = device_->light_format, .has_mipmaps = true}))
            target_->add_depth_buffer();
    }

    Device* device_;
    std::unique_ptr<Target> target_;
};

}  // namespace

std::unique_ptr<Pass> make_mirror_pass(Device& device) { return std::make_unique<MirrorPass>(device); }

}  // namespace yard::gl
