#include "engine/render/renderer.h"

#include <bit>
#include <optional>
#include <vector>

#include <emscripten/em_js.h>
#include <emscripten/html5.h>

#include "engine/render/mesh_cache.h"
#include "engine/render/program.h"
#include "engine/render/textures.h"
#include "engine/render/view_uniforms.h"
#include "engine/scene/draw_list.h"
#include "render/shaders.h"

// Metal takes a flat output from a triangle's first vertex, and gives WebGL's last only by rewriting the indices for
// every draw. A browser offers the extension only where the first is quicker. Emscripten has no binding for it.
// clang-format off
EM_JS(void, prefer_first_provoking_vertex, (), {
    const extension = GLctx.getExtension("WEBGL_provoking_vertex");
    if (extension) extension.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
})
// clang-format on

namespace yard {
namespace {

constexpr std::size_t instances_per_row = 256;  // As common.glsl assumes.
constexpr int instance_row_texels = instances_per_row * sizeof(Instance) / sizeof(Vec4);

void set_viewport(glm::ivec4 area) { glViewport(area.x, area.y, area.z, area.w); }

void clear(const gl::Framebuffer& target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.name());
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void copy(const gl::Framebuffer& from, const gl::Target& to, glm::ivec4 area, GLbitfield buffers) {
    const glm::ivec2 end(area.x + area.z, area.y + area.w);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer.name());
    glBlitFramebuffer(area.x, area.y, end.x, end.y, area.x, area.y, end.x, end.y, buffers, GL_NEAREST);
}

class WebGlRenderer final : public Renderer {
public:
    explicit WebGlRenderer(std::string canvas_selector) : canvas_selector_(std::move(canvas_selector)) {
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms_.name());
        glEnable(GL_CULL_FACE);
        glDepthFunc(GL_LEQUAL);
        // Alpha holds the glow of what is behind, so glass leaves it alone.
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glFlush();
    }

    Result<void> finish_shaders() override {
        for (const gl::Program* program : {&shadow_, &surface_, &silhouette_, &sky_, &effects_, &blur_, &composite_}) {
            if (Result<void> linked = program->finish(); !linked) return linked;
        }
        return {};
    }

    FrameCost draw(const Scene& scene, std::span<const View> views, glm::ivec2 pixels, Quality quality,
                   Shadows shadows) override {
        cost_ = {};
        has_outlines_ = false;
        settings_ = settings_for(quality);
        if (scene.layers > 0) settings_.effects = false;  // They would take layers for heights.
        resize(glm::max(pixels, 1), quality);
        clear(targets_->scene);
        if (views.size() > 1) {
            clear(targets_->picture.framebuffer);
            clear(targets_->effects.framebuffer);
        }

        const std::size_t group = shadows == Shadows::Shared ? DrawList::max_views : 1;
        for (std::size_t first = 0; first < views.size(); first += group) {
            draw_under_one_sun(scene, views.subspan(first, std::min(group, views.size() - first)));
        }
        if (settings_.effects) blur_effects();
        composite();
        meshes_.drop_unused();
        return cost_;
    }

private:
    void resize(glm::ivec2 pixels, Quality quality) {
        if (targets_ && pixels == pixels_ && quality == quality_) return;
        pixels_ = pixels;
        quality_ = quality;
        emscripten_set_canvas_element_size(canvas_selector_.c_str(), pixels.x, pixels.y);
        targets_.reset();  // First, so that two sets are never held at once.
        targets_ = std::make_unique<gl::FrameTargets>(pixels, settings_.samples, settings_.shadow_texels);
    }

    void draw_under_one_sun(const Scene& scene, std::span<const View> views) {
        const Camera sun = sun_camera(views, scene.lighting, settings_.shadow_texels);
        list_.build(scene, views, sun);
        upload_instances();
        for (std::size_t index = 0; index < views.size(); ++index) {
            const View& view = views[index];
            const glm::ivec2 corner = glm::round(view.corner * Vec2(pixels_));
            const glm::ivec4 area(corner, glm::ivec2(glm::round((view.corner + view.size) * Vec2(pixels_))) - corner);
            const gl::ViewUniforms uniforms = gl::view_uniforms(view.camera, sun, scene, area, settings_);
            glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
            glEnable(GL_DEPTH_TEST);
            if (index == 0) draw_shadows();
            draw_view(list_.of_view[index], area);
        }
    }

    void draw_shadows() {
        targets_->shadow_map.begin();
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_batches(shadow_, list_.shadows);
    }

    void draw_view(const ViewDraws& draws, glm::ivec4 area) {
        glBindFramebuffer(GL_FRAMEBUFFER, targets_->scene.name());
        set_viewport(area);
        draw_batches(surface_, draws.solids);
        cover_viewport(sky_);
        draw_glass(draws.glass);
        glDisable(GL_DEPTH_TEST);

        copy(targets_->scene, targets_->picture, area, GL_COLOR_BUFFER_BIT);
        if (!draws.outlines.empty()) draw_silhouettes(draws.outlines);
        if (settings_.effects) gather_effects(area);
    }

    void upload_instances() {
        const std::size_t rows = list_.instances.size() / instances_per_row + 1;
        list_.instances.resize(rows * instances_per_row);
        if (!instances_ || std::cmp_less(instances_->size.y, rows)) {
            const glm::ivec2 size(instance_row_texels, std::bit_ceil(rows));
            instances_ = std::make_unique<gl::Image>(gl::Unit::Instances, GL_RGBA32F, size, GL_NEAREST);
        }
        instances_->bind();
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, instance_row_texels, rows, GL_RGBA, GL_FLOAT, list_.instances.data());
    }

    void draw_batches(const gl::Program& program, std::span<const Batch> batches) {
        program.use();
        const GLint first_instance = program.uniform("first_instance");
        for (const Batch& batch : batches) {
            glUniform1i(first_instance, batch.first);
            meshes_.draw(*batch.mesh, batch.count);
            ++cost_.draw_calls;
            cost_.triangles += (*batch.mesh)->indices.size() / 3 * batch.count;
        }
    }

    /// A depth pass usually goes first, so a faded house shows its outside and not every wall within.
    void draw_glass(std::span<const Batch> glass) {
        glEnable(GL_BLEND);
        for (const Batch& batch : glass) {
            glDepthMask(batch.skips_depth_write ? GL_FALSE : GL_TRUE);
            if (!batch.skips_depth_write) {
                glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
                draw_batches(surface_, {&batch, 1});
                glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            }
            draw_batches(surface_, {&batch, 1});
        }
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    void draw_silhouettes(std::span<const Batch> outlines) {
        auto& silhouettes = targets_->silhouettes;
        if (!silhouettes) silhouettes.emplace(gl::Unit::Silhouettes, GL_RGBA8, pixels_, GL_LINEAR);
        glBindFramebuffer(GL_FRAMEBUFFER, silhouettes->framebuffer.name());
        if (!std::exchange(has_outlines_, true)) glClear(GL_COLOR_BUFFER_BIT);
        draw_batches(silhouette_, outlines);
    }

    void gather_effects(glm::ivec4 area) {
        copy(targets_->scene, targets_->depth, area, GL_DEPTH_BUFFER_BIT);
        targets_->effects.begin();
        set_viewport((area + glm::ivec4(0, 0, 1, 1)) / 2);
        cover_viewport(effects_);
    }

    void blur_effects() {
        const auto blur = [this](const gl::Target& from, const gl::Target& to, Vec2 axis) {
            from.image.bind();
            to.begin();
            blur_.use();
            glUniform2f(blur_.uniform("axis"), axis.x, axis.y);
            cover_viewport(blur_);
        };
        blur(targets_->effects, targets_->half_blurred, {1, 0});
        blur(targets_->half_blurred, targets_->effects, {0, 1});
        targets_->effects.image.bind();
    }

    void composite() {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        set_viewport({0, 0, pixels_});
        composite_.use();
        glUniform1i(composite_.uniform("has_effects"), static_cast<GLint>(settings_.effects));
        glUniform1i(composite_.uniform("has_outlines"), static_cast<GLint>(has_outlines_));
        cover_viewport(composite_);
    }

    void cover_viewport(const gl::Program& program) {
        program.use();
        glBindVertexArray(0);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        ++cost_.draw_calls;
    }

    gl::Program shadow_{shaders::mesh_vert, shaders::depth_frag, "#define FROM_SUN\n"};
    gl::Program surface_{shaders::mesh_vert, shaders::surface_frag};
    gl::Program silhouette_{shaders::mesh_vert, shaders::silhouette_frag, "#define SILHOUETTE\n"};
    gl::Program sky_{shaders::screen_vert, shaders::sky_frag};
    gl::Program effects_{shaders::screen_vert, shaders::effects_frag};
    gl::Program blur_{shaders::screen_vert, shaders::blur_frag};
    gl::Program composite_{shaders::screen_vert, shaders::composite_frag};

    gl::Buffer uniforms_;
    gl::NoiseImage noise_;
    gl::MeshCache meshes_;
    std::unique_ptr<gl::Image> instances_;
    std::unique_ptr<gl::FrameTargets> targets_;

    std::string canvas_selector_;
    glm::ivec2 pixels_{0};
    Quality quality_ = Quality::High;
    QualitySettings settings_ = settings_for(quality_);

    DrawList list_;
    FrameCost cost_;
    bool has_outlines_ = false;
};

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::create(const std::string& canvas_selector) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    // The scene is drawn off screen, so the canvas needs only colour.
    attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
    const auto context = emscripten_webgl_create_context(canvas_selector.c_str(), &attributes);
    if (context == 0) return failure("This browser has no WebGL2, or it is switched off.");
    emscripten_webgl_make_context_current(context);
    prefer_first_provoking_vertex();
    return std::make_unique<WebGlRenderer>(canvas_selector);
}

}  // namespace yard
