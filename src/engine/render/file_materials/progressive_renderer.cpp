#include "engine/render/file_materials/progressive_renderer.h"

#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include "engine/frame/progression.h"
#include "engine/render/passes/passes.h"
#include "render/shaders.h"

// A browser that cannot say has compiled them by the time that it has done the calls which asked for them.
// clang-format off
EM_JS(bool, are_programs_compiled, (), {
    const parallel = GLctx.getExtension("KHR_parallel_shader_compile");
    const isCompiled = (program) => !program || GLctx.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR);
    return !parallel || GL.programs.every(isCompiled);
})
// clang-format on

namespace yard::gl {
namespace {

using Programs = Progression::Programs;
using Work = Progression::Work;

/// Of a frame, for programs that have yet to be used.
constexpr double taking_programs_ms = 8;

/// Tells, without waiting, whether the driver has done all that was asked of it before this was made.
class Fence {
public:
    Fence() { glFlush(); }
    ~Fence() { glDeleteSync(sync_); }
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;

    [[nodiscard]] bool is_passed() const { return glClientWaitSync(sync_, 0, 0) != GL_TIMEOUT_EXPIRED; }

private:
    GLsync sync_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
};

/// Two frames of an exhibit that agree in these look the same.
struct Subject {
    std::uint32_t scene_id = 0;
    std::uint32_t scene_changes = 0;
    Lighting lighting;
    Mat4 world_to_clip{0};
    glm::ivec2 pixels{0};
    Quality quality = Quality::Low;

    bool operator==(const Subject&) const = default;
};

Subject subject_of(const Scene& scene, const FrameRequest& request) {
    const Mat4 world_to_clip = Eye::of(request.views.front().camera, 1).world_to_clip;
    return {scene.id(), scene.change_count(), scene.look.lighting, world_to_clip, request.pixels, request.quality};
}

std::size_t triangles_of(const Scene& scene) {
    std::size_t triangles = 0;
    for (const Node& node : scene.retained()) triangles += node.mesh ? node.mesh->indices.size() / 3 : 0;
    return triangles;
}

void clear_to_backdrop(const Scene& scene) {
    const Vec4 colour(channels(scene.look.lighting.backdrop.value_or(Backdrop{}).low), 1);
    glClearBufferfv(GL_COLOR, 0, &colour.x);
}

/// What the finished picture needs, and the plain one does not.
struct Finish {
    explicit Finish(Device& device)
        : scene_passes{make_shadow_pass(device), make_probe_pass(device), make_mirror_pass(device),
                       make_scene_pass(device), make_contact_shade_pass(device)},
          bloom(make_bloom_pass(device)),
          tone_map(make_tone_map_pass(device)),
          outline(make_outline_pass(device)),
          cover(device.program(shaders::screen_vert, shaders::blur_frag)) {}

    std::array<std::unique_ptr<Pass>, 5> scene_passes;
    std::unique_ptr<Pass> bloom, tone_map, outline;
    Program& cover;
    Image no_occlusion{Unit::Occlusion, {1, 1}, {GL_RGBA8}};
    Image no_bounce{Unit::Bounce, {1, 1}, {GL_RGBA8}};
};

class ProgressiveRenderer final : public Renderer {
public:
    ProgressiveRenderer(std::string canvas_selector, bool has_float_targets)
        : canvas_selector_(std::move(canvas_selector)), device_(has_float_targets) {
        device_.files().plainest_program().start_compiling();
        glFlush();
    }

    Result<void> finish_shaders() override {
        Result<void> linked = device_.files().plainest_program().check();
        if (linked) device_.files().connect_programs();
        return linked;
    }

    FrameCost draw(const Scene& scene, const FrameRequest& request) override {
        const bool is_driver_busy = fence_ && !fence_->is_passed();
        if (programs_ == Programs::Compiling && !is_driver_busy && are_programs_compiled()) take_programs();
        if (request.refines_at_once) programs_ = Programs::Ready;  // Each is waited for as it is used.
        const Subject subject = subject_of(scene, request);
        const bool must_sharpen = request.refines_at_once && plan_.drawn_pixels != plan_.pixels;
        const auto [work, shows] =
            progression_.next({.frame_s = request.frame_s,
                               .has_changed = std::exchange(subject_, subject) != subject || must_sharpen,
                               .triangles = triangles_of(scene),
                               .programs = programs_,
                               .is_driver_busy = is_driver_busy,
                               .refines_at_once = request.refines_at_once});
        if (work == Work::Compile) compile(scene, request.quality);
        FrameRequest asked = request;
        asked.refines_at_once = true;  // A frame to each step would draw the model as many times.
        if (work == Work::Plain || !shows) asked.resolution = 1;
        if (work == Work::Plain) draw_plain(scene, asked);
        if (work == Work::Finished) draw_finished(scene, asked);
        if (work != Work::None && !shows) fence_.emplace();
        if (shows) show(scene, work == Work::None);
        return shown_cost_;
    }

    [[nodiscard]] bool is_refining() const override { return progression_.is_refining(); }
    [[nodiscard]] bool is_typical(double /*frame_s*/) const override { return !is_refining(); }

private:
    void compile(const Scene& scene, Quality quality) {
        finish_ = std::make_unique<Finish>(device_);
        device_.files().add_programs(scene, quality);
        for (const Quality each : {quality, Quality::Low}) awaited_programs_.push_back(&device_.whole_surface(each));
        for (Program& program : device_.programs()) awaited_programs_.push_back(&program);
        for (Program* program : awaited_programs_) program->start_compiling();
        programs_ = Programs::Compiling;
    }

    /// A program's first use asks questions of the driver, which answers at once only while it is idle.
    void take_programs() {
        for (const double end_ms = emscripten_get_now() + taking_programs_ms; !awaited_programs_.empty();
             awaited_programs_.pop_back()) {
            if (emscripten_get_now() > end_ms) return;
            if (!awaited_programs_.back()->check()) {
                programs_ = Programs::Refused;
                return;
            }
            awaited_programs_.back()->use();
        }
        programs_ = Programs::Ready;
        device_.files().connect_programs();
    }

    void begin(const Scene& scene, const FrameRequest& request) {
        plan_.build_without_lods(scene, request);
        device_.begin_frame(scene, plan_);
    }

    void draw_plain(const Scene& scene, const FrameRequest& request) {
        begin(scene, request);
        is_plan_unmet_ = true;
        if (ensure(plain_, Unit::Source, plan_.pixels, {GL_RGBA8})) plain_->add_depth_buffer();
        plain_->begin();
        clear_to_backdrop(scene);
        glClear(GL_DEPTH_BUFFER_BIT);
        const ViewPlan& view = plan_.views.front();
        device_.look(view, view.eye, view.area);
        device_.files().draw_plain(view.draws, view.eye);
        cost_ = {device_.draw_calls, static_cast<int>(triangles_of(scene))};
    }

    void draw_finished(const Scene& scene, const FrameRequest& request) {
        if (!finish_) finish_ = std::make_unique<Finish>(device_);
        // The plan takes it that the card has the shadows and the probe which it last asked for.
        if (std::exchange(is_plan_unmet_, false)) {
            plan_.views.clear();
            plan_.refinement = {};
        }
        begin(scene, request);
        for (const auto& pass : finish_->scene_passes) pass->run();
        finish_->bloom->run();
        cost_ = {device_.draw_calls, static_cast<int>(plan_.triangles())};
    }

    /// `is_earlier` if the picture was drawn in an earlier frame, whose scene may have gone.
    void show(const Scene& scene, bool is_earlier) {
        const Work picture = progression_.latest_picture();
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        if (picture == Work::Backdrop) return clear_to_backdrop(scene);
        if (std::exchange(pixels_, plan_.pixels) != plan_.pixels)
            emscripten_set_canvas_element_size(canvas_selector_.c_str(), pixels_.x, pixels_.y);
        if (is_earlier) device_.begin_frame(scene, plan_);
        if (picture == Work::Plain) {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, plain_->framebuffer.name());
            glBlitFramebuffer(0, 0, pixels_.x, pixels_.y, 0, 0, pixels_.x, pixels_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        } else {
            if (is_earlier) finish_->bloom->run();  // Its result has since left its unit.
            finish_->tone_map->run();
            cover_with_plain();
        }
        if (finish_ && programs_ == Programs::Ready) finish_->outline->run();
        shown_cost_ = cost_;
    }

    void cover_with_plain() {
        if (progression_.plain_share() == 0) return plain_.reset();
        plain_->bind();
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, progression_.plain_share());
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        finish_->cover.use();
        finish_->cover.set_parameters(0, 1);
        device_.cover_viewport();
        glDisable(GL_BLEND);
    }

    std::string canvas_selector_;
    glm::ivec2 pixels_{0};
    Progression progression_;
    Subject subject_;
    FramePlan plan_;
    bool is_plan_unmet_ = false;
    Device device_;
    std::unique_ptr<Target> plain_;
    std::unique_ptr<Finish> finish_;
    Programs programs_ = Programs::Unasked;
    std::vector<Program*> awaited_programs_;
    std::optional<Fence> fence_;
    FrameCost cost_, shown_cost_;
};

}  // namespace

std::unique_ptr<Renderer> make_progressive_renderer(const std::string& canvas_selector, bool has_float_targets) {
    return std::make_unique<ProgressiveRenderer>(canvas_selector, has_float_targets);
}

}  // namespace yard::gl
