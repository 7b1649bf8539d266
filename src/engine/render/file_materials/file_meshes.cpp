#include "engine/render/file_materials/file_meshes.h"

#include "engine/core/heap_sort.h"
#include "engine/render/file_materials/material_cache.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

using enum FileMaterial::Alpha;

/// The forms of shaders/file_surface.frag, as bits in the order of their defines.
namespace form {
constexpr unsigned lit = 1, fine = 2, colour_map = 4, other_maps = 8, holes = 16, plain = 32;
constexpr std::array defines{"#define FEATURES 0u\n", "#define FINE\n",  "#define COLOUR_MAP\n",
                             "#define OTHER_MAPS\n",  "#define HOLES\n", "#define PLAIN\n"};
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

unsigned colour_form(const FileMaterial& material) { return material.colour_map.picture ? form::colour_map : 0; }

/// What a material needs of any form that shades it.
unsigned material_form(const FileMaterial& material) {
    const bool has_other_maps = material.finish_map.picture || material.normal_map.picture ||
                                material.occlusion_map.picture || material.emission_map.picture;
    return colour_form(material) | (has_other_maps ? form::other_maps : 0) |
           (material.alpha != Opaque ? form::holes : 0);
}

/// Mirrors take the frame's quality too, which saves compiling a second form.
unsigned lit_form(Quality quality) { return form::lit | (quality != Quality::Low ? form::fine : 0); }

bool has_holes_in_its_shape(const FileMaterial& material) {
    return material.alpha == CutOut || (material.alpha == Blended && material.colour_map.picture);
}

void for_each_material(const Scene& scene, const auto& visit) {
    for (const Node& node : scene.retained()) {
        if (node.mesh && node.mesh->file_material) visit(*node.mesh->file_material);
    }
}

class FileMeshesWithMaterials final : public FileMeshes {
public:
    explicit FileMeshesWithMaterials(Device& device) : device_(&device) {}

    void drop_unused() override { materials_.drop_unused(); }

    void draw_shapes(Program& program, std::span<const Batch> batches) override {
        for_each_mesh(batches, [&](const Batch& batch, const FileMaterial& material) {
            if (has_holes_in_its_shape(material)) {
                draw(batch, form::holes | colour_form(material),
                     {.least = material.alpha == CutOut ? material.alpha_cutoff : least_shape_alpha});
            } else {
                use(program);
                device_->draw_mesh(program, batch);
            }
        });
    }

    void draw_lit(const Draws& draws, const Eye& eye) override {
        shading_ = lit_form(device_->plan().quality);
        draw_shaded(draws, eye);
    }

    void draw_plain(const Draws& draws, const Eye& eye) override {
        shading_ = form::plain;
        for_each_material(device_->scene(), [&](const FileMaterial& material) { shading_ |= material_form(material); });
        draw_shaded(draws, eye);
    }

    Program& plainest_program() override { return *add_form(form::plain).program; }

    void add_programs(const Scene& scene, Quality quality) override {
        for_each_material(scene, [&](const FileMaterial& material) {
            add_form(lit_form(quality) | material_form(material));
            if (has_holes_in_its_shape(material)) add_form(form::holes | colour_form(material));
        });
    }

    void connect_programs() override {
        in_use_ = nullptr;
        for (Form& each : forms_) {
            if (each.program != nullptr) use(each);
        }
    }

private:
    struct Form {
        Program* program = nullptr;
        bool is_connected = false;
    };

    void draw_shaded(const Draws& draws, const Eye& eye) {
        glEnable(GL_DEPTH_TEST);
        for_each_mesh(nearest_first(draws.solids, eye), [&](const Batch& batch, const FileMaterial& material) {
            draw(batch, shading_ | material_form(material), kept_by_cut_out(material));
        });
        for_each_mesh(draws.translucent, [&](const Batch& batch, const FileMaterial& material) {
            if (is_opaque_in_places(material) && !is_faded(batch))
                draw(batch, shading_ | material_form(material), {.least = opaque_alpha});
        });
        draw_translucent(draws.translucent);
        glDisable(GL_DEPTH_TEST);
    }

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
            draw(batch, shading_ | material_form(material), range, Output::Filter);
        }
        glBlendFunc(GL_ONE, is_glass ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        draw(batch, shading_ | material_form(material), range);
    }

    [[nodiscard]] bool is_faded(const Batch& batch) const {
        const FramePlan& plan = device_->plan();
        return std::ranges::any_of(plan.list.slots().subspan(batch.first, batch.count), [&](std::uint32_t slot) {
            return plan.index.instances()[slot].tint_and_opacity >> 24U != UINT8_MAX;
        });
    }

    void draw(const Batch& batch, unsigned bits, AlphaRange range, Output output = Output::Light) {
        const std::shared_ptr<const FileMaterial>& material = (*batch.mesh)->file_material;
        const Program& program = use(add_form(bits));
        materials_.bind(material);
        program.set_parameters(range.least, range.limit, output == Output::Filter ? 1 : 0);
        device_->draw_mesh(program, batch);
    }

    void use(Program& program) {
        if (std::exchange(in_use_, &program) != &program) program.use();
    }

    const Program& use(Form& used) {
        use(*used.program);
        if (!std::exchange(used.is_connected, true)) MaterialCache::connect(*used.program);
        return *used.program;
    }

    /// Unless it is there already.
    Form& add_form(unsigned bits) {
        Form& added = forms_[bits];
        if (added.program != nullptr) return added;
        std::string defines;
        for (std::size_t bit = 0; bit < form::defines.size(); ++bit) {
            if ((bits >> bit & 1U) != 0) defines += form::defines[bit];
        }
        added.program = &device_->program(shaders::file_mesh_vert, shaders::file_surface_frag, defines.c_str());
        return added;
    }

    Device* device_;
    MaterialCache materials_;
    std::vector<Batch> sorted_;
    std::array<Form, 1U << form::defines.size()> forms_{};
    unsigned shading_ = 0;             ///< The bits that every shaded draw has, within one call from the device.
    const Program* in_use_ = nullptr;  ///< Within one call from the device.
};

}  // namespace

std::unique_ptr<FileMeshes> make_file_meshes(Device& device) {
    return std::make_unique<FileMeshesWithMaterials>(device);
}

}  // namespace yard::gl
