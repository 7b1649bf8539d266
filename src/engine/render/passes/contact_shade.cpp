#include "engine/render/passes/passes.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

class ContactShadePass final : public Pass {
public:
    explicit ContactShadePass(Device& device)
        : device_(&device),
          gather_(device.program(shaders::screen_vert, shaders::contact_shade_frag)),
          blur_(device.program(shaders::screen_vert, shaders::blur_frag)) {
        ensure(blurred_, Unit::ContactShade, {1, 1}, {GL_R8});
    }

    void run() override {
        const FramePlan& plan = device_->plan();
        const float radius_m = lens_of(*device_).contact_shade_m;
        if (radius_m == 0) return;
        ensure(gathered_, Unit::Source, plan.pixels / 2, {GL_R8});
        ensure(blurred_, Unit::ContactShade, plan.pixels / 2, {GL_R8});
        gathered_->begin();
        gather_.use();
        gather_.set_parameters(radius_m);
        for (const ViewPlan& view : plan.views) {
            device_->look(view, view.eye, view.area);
            set_viewport(area_in(*gathered_, view));
            device_->cover_viewport();
        }

        gathered_->bind();
        blurred_->begin();
        blur_.use();
        blur_.set_parameters(2 / 3.0f, 1);
        device_->cover_viewport();
    }

private:
    Device* device_;
    Program& gather_;
    Program& blur_;
    std::unique_ptr<Target> gathered_, blurred_;
};

}  // namespace

std::unique_ptr<Pass> make_contact_shade_pass(Device& device) { return std::make_unique<ContactShadePass>(device); }

}  // namespace yard::gl
