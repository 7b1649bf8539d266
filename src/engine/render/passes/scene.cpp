#include "engine/render/passes/passes.h"
#include "engine/render/sprite_batches.h"

namespace yard::gl {
namespace {

class ScenePass final : public Pass {
public:
    explicit ScenePass(Device& device) : device_(&device), sprites_(device) {
        ensure(depth_, Unit::Depth, {1, 1}, depth_format);
        // Asked within a frame, it would wait for all that a file's model had drawn so far.
        if (FileMeshes::make != nullptr) ask_most_samples();
    }

    void list_programs(Quality quality, std::vector<Program*>& programs) override {
        programs.insert(programs.end(), {&device_->whole_surface(quality), &device_->sky()});
    }

    void run() override {
        const FramePlan& plan = device_->plan();
        resize(plan);
        sprites_.upload();
        const Framebuffer& target = samples_ > 0 ? multisampled_ : picture_->framebuffer;
        glBindFramebuffer(GL_FRAMEBUFFER, target.name());
        device_->clear_to_haze();
        for (const ViewPlan& view : plan.views) {
            device_->look(view, view.eye, view.area);
            device_->draw_lit(plan.quality, view.draws, view.eye.sees_sky() ? Sky::Backdrop : Sky::None);
            sprites_.draw();
            device_->draw_files(view.draws, view.eye);
        }

        const glm::ivec4 drawn(0, 0, plan.drawn_pixels);
        if (samples_ > 0) copy(target, picture_->framebuffer, drawn, GL_COLOR_BUFFER_BIT);
        if (const Lens lens = lens_of(*device_); lens.contact_shade_m > 0 || lens.heat_haze > 0) {
            ensure(depth_, Unit::Depth, plan.pixels, depth_format);
            copy(target, depth_->framebuffer, drawn, GL_DEPTH_BUFFER_BIT);
        }
        // A phone then need not write them out to memory.
        constexpr std::array<GLenum, 2> spent{GL_DEPTH_ATTACHMENT, GL_COLOR_ATTACHMENT0};
        glBindFramebuffer(GL_FRAMEBUFFER, target.name());
        glInvalidateFramebuffer(GL_FRAMEBUFFER, samples_ > 0 ? 2 : 1, spent.data());
    }

private:
    static constexpr ImageFormat depth_format{GL_DEPTH_COMPONENT24, GL_NEAREST};

    void ask_most_samples() {
        glGetInternalformativ(GL_RENDERBUFFER, device_->light_format, GL_SAMPLES, 1, &most_samples_);
    }

    /// The targets have the canvas's size, so a change of resolution only uses more or less of them.
    void resize(const FramePlan& plan) {
        if (std::exchange(quality_, plan.quality) != plan.quality) picture_.reset();
        if (!ensure(picture_, Unit::Picture, plan.pixels, {device_->light_format})) return;
        if (plan.settings.samples > most_samples_) ask_most_samples();
        samples_ = std::min(plan.settings.samples, most_samples_);
        if (samples_ == 0) picture_->add_depth_buffer();
        const glm::ivec2 size = samples_ > 0 ? plan.pixels : glm::ivec2(1);
        glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.name());
        attach(multisampled_colour_, device_->light_format, size, samples_);
        attach(multisampled_depth_, depth_format.texel, size, samples_);
    }

    Device* device_;
    SpriteBatches sprites_;
    std::unique_ptr<Target> picture_, depth_;
    Framebuffer multisampled_;
    Renderbuffer multisampled_colour_, multisampled_depth_;
    Quality quality_ = Quality::Low;
    GLint most_samples_ = 0;
    int samples_ = 0;
};

}  // namespace

std::unique_ptr<Pass> make_scene_pass(Device& device) { return std::make_unique<ScenePass>(device); }

}  // namespace yard::gl
