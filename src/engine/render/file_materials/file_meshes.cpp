#include "engine/render/file_materials/file_meshes.h"

#include "engine/core/heap_sort.h"
#include "engine/render/file_materials/material_cache.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

using enum FileMaterial::Alpha;

/// The forms of shaders/file_surface.frag, as bits in the order of their defines.
namespace form {
constexpr unsigned lit = 1, fine = 2, colour_map = 4, other_maps = 8, holes = 16;
constexpr std::array defines{"#define FEATURES 0u\n", "#define FINE\n", "#define COLOUR_MAP\n", "#define OTHER_MAPS\n",
                             "#define HOLES\n"};
}  // namespace form

/// One draw shows only the points whose alpha is at least the first of these, and under the second.
struct AlphaRange {
    float least = 0;
    float limit = 2;
};

constexpr float opaque_alpha = 0.99f;
constexpr float least_seen_alpha = 0.004f;
/// Of a blended surface, what is fainter casts no shadow and has no outline.
constexpr float least_shape_alpha = 0.1f;

enum class Output : std::uint8_t { Light, Filter };

/// Much that is exported as blended is opaque but for its edges or its windows, and must hide what is behind it.
bool is_opaque_in_places(const FileMaterial& material) {
    return material.alpha == Blended && material.transmission == 0;
}

AlphaRange kept_by_cut_out(const FileMaterial& material) {
    return {.least = material.alpha == CutOut ? material.alpha_cutoff : 0};
}

class FileMeshesWithMaterials final : public FileMeshes {
public:
    explicit FileMeshesWithMaterials(Device& device) : device_(&device) {}

    void drop_unused() override { materials_.drop_unused(); }

    void draw_shapes(Program& program, std::span<const Batch> batches) override {
        for_each_mesh(batches, [&](const Batch& batch, const FileMaterial& material) {
            if (material.alpha == CutOut) {
                draw(batch, form::holes, kept_by_cut_out(material));
            } else if (material.alpha == Blended && material.colour_map.picture) {
                draw(batch, form::holes, {.least = least_shape_alpha});
            } else {
                use(program);
                device_->draw_mesh(program, batch);
            }
        });
    }

    void draw_lit(const Draws& draws, const Eye& eye) override {
        glEnable(GL_DEPTH_TEST);
        for_each_mesh(nearest_first(draws.solids, eye), [&](const Batch& batch, const FileMaterial& material) {
            draw(batch, lit_form(material), kept_by_cut_out(material));
        });
        for_each_mesh(draws.translucent, [&](const Batch& batch, const FileMaterial& material) {
            if (is_opaque_in_places(material) && !is_faded(batch))
                draw(batch, lit_form(material), {.least = opaque_alpha});
        });
        draw_translucent(draws.translucent);
        glDisable(GL_DEPTH_TEST);
    }

private:
    /// Most of an assembled model is inside it, and then need not be shaded.
    std::span<const Batch> nearest_first(std::span<const Batch> batches, const Eye& eye) {
        const FramePlan& plan = device_->plan();
        const auto key_of = [&](const Batch& batch) {
            const SceneIndex::Entry& entry = plan.index[plan.list.slots()[batch.first]];
            return std::pair(glm::dot(entry.centre, eye.forward) - entry.radius, batch.first);
        };
        sorted_.assign(batches.begin(), batches.end());
        heap_sort(sorted_, [&](const Batch& a, const Batch& b) { return key_of(a) < key_of(b); });
        return sorted_;
    }

    void draw_translucent(std::span<const Batch> batches) {
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        for (const Batch& batch : batches) {
            const FileMaterial* material = (*batch.mesh)->file_material.get();
            if (material == nullptr) continue;
            if (material->is_double_sided) {
                glCullFace(GL_FRONT);
                blend_side(batch, *material);
                glCullFace(GL_BACK);
            }
            blend_side(batch, *material);
        }
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    void for_each_mesh(std::span<const Batch> batches, const auto& visit) {
        in_use_ = nullptr;
        bool culls = true;
        const auto cull = [&](bool wanted) {
            if (std::exchange(culls, wanted) != wanted) (wanted ? glEnable : glDisable)(GL_CULL_FACE);
        };
        for (const Batch& batch : batches) {
            const FileMaterial* material = (*batch.mesh)->file_material.get();
            if (material == nullptr) continue;
            cull(!material->is_double_sided);
            visit(batch, *material);
        }
        cull(true);
    }

    void blend_side(const Batch& batch, const FileMaterial& material) {
        AlphaRange range = kept_by_cut_out(material);
        if (is_opaque_in_places(material) && !is_faded(batch)) range = {least_seen_alpha, opaque_alpha};
        const bool is_glass = material.transmission > 0;
        // Glass tints what is behind it, which one alpha cannot say.
        if (is_glass) {
            glBlendFunc(GL_ZERO, GL_SRC_COLOR);
            draw(batch, lit_form(material), range, Output::Filter);
        }
        glBlendFunc(GL_ONE, is_glass ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        draw(batch, lit_form(material), range);
    }

    [[nodiscard]] bool is_faded(const Batch& batch) const {
        const FramePlan& plan = device_->plan();
        return std::ranges::any_of(plan.list.slots().subspan(batch.first, batch.count), [&](std::uint32_t slot) {
            return plan.index.instances()[slot].tint_and_opacity >> 24U != UINT8_MAX;
        });
    }

    /// Mirrors take the frame's quality too, which saves compiling a second form.
    [[nodiscard]] unsigned lit_form(const FileMaterial& material) const {
        const bool has_other_maps = material.finish_map.picture || material.normal_map.picture ||
                                    material.occlusion_map.picture || material.emission_map.picture;
        return form::lit | (device_->plan().quality != Quality::Low ? form::fine : 0) |
               (has_other_maps ? form::other_maps : 0) | (material.alpha != Opaque ? form::holes : 0);
    }

    void draw(const Batch& batch, unsigned bits, AlphaRange range, Output output = Output::Light) {
        const std::shared_ptr<const FileMaterial>& material = (*batch.mesh)->file_material;
        Program& program = program_of(bits | (material->colour_map.picture ? form::colour_map : 0));
        use(program);
        materials_.bind(material);
        program.set_parameters(range.least, range.limit, output == Output::Filter ? 1 : 0);
        device_->draw_mesh(program, batch);
    }

    void use(Program& program) {
        if (std::exchange(in_use_, &program) != &program) program.use();
    }

    Program& program_of(unsigned bits) {
        Program*& program = programs_[bits];
        if (program != nullptr) return *program;
        std::string defines;
        for (std::size_t bit = 0; bit < form::defines.size(); ++bit) {
            if ((bits >> bit & 1U) != 0) defines += form::defines[bit];
        }
        program = &device_->program(shaders::file_mesh_vert, shaders::file_surface_frag, defines.c_str());
        use(*program);
        MaterialCache::connect(*program);
        return *program;
    }

    Device* device_;
    MaterialCache materials_;
    std::vector<Batch> sorted_;
    std::array<Program*, 1U << form::defines.size()> programs_{};
    const Program* in_use_ = nullptr;  ///< Within one call from the device.
};

}  // namespace

std::unique_ptr<FileMeshes> make_file_meshes(Device& device) {
    return std::make_unique<FileMeshesWithMaterials>(device);
}

}  // namespace yard::gl
