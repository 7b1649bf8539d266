#include "engine/render/passes/passes.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

/// The bright parts are halved again and again, and each size is then blurred and added to the one above.
class BloomPass final : public Pass {
public:
    explicit BloomPass(Device& device)
        : device_(&device),
          bright_(device.program(shaders::screen_vert, shaders::bright_frag)),
          blur_(device.program(shaders::screen_vert, shaders::blur_frag)) {}

    void list_programs(Quality /*quality*/, std::vector<Program*>& programs) override {
        programs.insert(programs.end(), {&bright_, &blur_});
    }

    void run() override {
        const FramePlan& plan = device_->plan();
        const Lens& lens = device_->scene().look.lens;
        std::size_t count = 0;
        for (glm::ivec2 size = plan.pixels / 4;
             count == 0 || (count < levels_.size() && std::min(size.x, size.y) >= least_texels); size /= 2)
            ensure(levels_[count++], Unit::Source, size, {device_->light_format});
        if (lens.bloom > 0) draw(count, Vec2(plan.drawn_pixels) / Vec2(plan.pixels), lens.exposure);
        levels_.front()->bind();
    }

private:
    static constexpr int least_texels = 20;
    /// Each size adds this share of the one below, so a halo is brightest at its middle.
    static constexpr float spread = 0.8f;

    void draw(std::size_t count, Vec2 drawn_share, float exposure) {
        levels_.front()->begin();
        bright_.use();
        bright_.set_parameters(drawn_share.x, drawn_share.y, exposure);
        device_->cover_viewport();

        blur_.use();
        blur_.set_parameters(1, 1);
        for (std::size_t level = 1; level < count; ++level) blur(level - 1, level);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        blur_.set_parameters(0.8f, spread);
        for (std::size_t level = count - 1; level > 0; --level) blur(level, level - 1);
        glDisable(GL_BLEND);
    }

    void blur(std::size_t from, std::size_t to) {
        levels_[from]->bind();
        levels_[to]->begin();
        device_->cover_viewport();
    }

    Device* device_;
    Program& bright_;
    Program& blur_;
    std::array<std::unique_ptr<Target>, 5> levels_;
};

}  // namespace

std::unique_ptr<Pass> make_bloom_pass(Device& device) { return std::make_unique<BloomPass>(device); }

}  // namespace yard::gl
