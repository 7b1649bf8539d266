#include "engine/render/device.h"

#include <bit>

#include "engine/core/text.h"
#include "render/shaders.h"

namespace yard::gl {
namespace {

// As mesh.vert assumes.
constexpr int instance_row_texels = SceneIndex::slots_per_row * sizeof(Instance) / sizeof(Vec4);
constexpr int slot_row_texels = 1024;
static_assert(sizeof(Instance) == 4 * sizeof(Vec4) && SceneIndex::slots_per_row == 256);

/// Returns whether the image is new, and so empty.
bool ensure_rows(std::unique_ptr<Image>& image, Unit unit, GLenum format, int width, std::size_t rows) {
    if (image && std::cmp_greater_equal(image->size.y, rows)) return false;
    image = std::make_unique<Image>(unit, glm::ivec2(width, std::bit_ceil(rows)), ImageFormat{format, GL_NEAREST});
    return true;
}

/// The light that a target's 1 stands for.
float headroom_of(GLenum format) { return format == GL_SRGB8_ALPHA8 ? 3 : 1; }

void upload_block(const Buffer& buffer, const auto& block) {
    glBindBuffer(GL_UNIFORM_BUFFER, buffer.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace

Device::Device(bool has_float_targets)
    : light_format(has_float_targets ? GL_R11F_G11F_B10F : GL_SRGB8_ALPHA8),
      surfaces_(common_defines(), FileMeshes::make != nullptr ? FileMeshes::room_features : all_features),
      sky_(program(shaders::screen_vert, shaders::sky_frag)),
      light_grid_(Unit::LightGrid, glm::ivec2(LightGrid::cells_across), {GL_RGBA32UI, GL_NEAREST}) {
    for (GLuint binding = 0; const Buffer* buffer : {&frame_uniforms_, &view_uniforms_, &light_uniforms_})
        glBindBufferBase(GL_UNIFORM_BUFFER, binding++, buffer->name());
    glBufferData(GL_UNIFORM_BUFFER, LightGrid::max_lights * sizeof(LightUniforms), nullptr, GL_DYNAMIC_DRAW);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    if (FileMeshes::make != nullptr) files_ = FileMeshes::make(*this);
}

std::string Device::common_defines() const {
    return printed("#define HEADROOM %d.0\n", static_cast<int>(headroom_of(light_format)));
}

Program& Device::program(const char* vertex_source, const char* fragment_source, const char* defines) {
    return programs_.emplace_front(vertex_source, fragment_source, common_defines() + defines);
}

void Device::begin_frame(const Scene& scene, const FramePlan& plan) {
    scene_ = &scene;
    plan_ = &plan;
    draw_calls = 0;
    meshes_.drop_unused();
    if (files_) files_->drop_unused();
    surfaces_.begin_frame(plan);
    const FrameUniforms uniforms(scene, plan);
    haze_ = uniforms.backdrop_low;
    upload_block(frame_uniforms_, uniforms);
    upload_instances();
    upload_slots();
    upload_lights();
}

void Device::upload_instances() {
    const std::span<const Instance> instances = plan_->index.instances();
    const auto write = [&](std::size_t row, std::size_t count) {
        instances_->write_rows(row, count, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                               &instances[row * SceneIndex::slots_per_row]);
    };
    const std::size_t rows = instances.size() / SceneIndex::slots_per_row;
    if (ensure_rows(instances_, Unit::Instances, GL_RGBA32UI, instance_row_texels, rows)) return write(0, rows);
    for (const std::uint32_t row : plan_->index.changed_rows()) write(row, 1);
}

void Device::upload_slots() {
    slot_rows_.assign(plan_->list.slots().begin(), plan_->list.slots().end());
    const std::size_t rows = slot_rows_.size() / slot_row_texels + 1;
    slot_rows_.resize(rows * slot_row_texels);
    ensure_rows(slots_, Unit::Slots, GL_R32UI, slot_row_texels, rows);
    slots_->write_rows(0, rows, GL_RED_INTEGER, GL_UNSIGNED_INT, slot_rows_.data());
}

void Device::upload_lights() {
    const LightGrid& grid = plan_->light_grid;
    if (grid.lights.empty()) return;
    lights_.clear();
    for (const Light& light : grid.lights) lights_.emplace_back(light);
    glBindBuffer(GL_UNIFORM_BUFFER, light_uniforms_.name());
    glBufferSubData(GL_UNIFORM_BUFFER, 0, lights_.size() * sizeof(LightUniforms), lights_.data());
    light_grid_.write_rows(0, LightGrid::cells_across, GL_RGBA_INTEGER, GL_UNSIGNED_INT, grid.cells.data());
}

void Device::look(const ViewPlan& view, const Eye& eye, glm::ivec4 area) {
    set_viewport(area);
    upload_block(view_uniforms_, ViewUniforms(*scene_, *plan_, view, eye, area));
}

void Device::draw(Program& program, std::span<const Batch> batches) {
    if (files_) files_->draw_shapes(program, batches);
    draw_all_but_files(program, batches);
}

void Device::draw_all_but_files(Program& program, std::span<const Batch> batches) {
    if (!batches.empty()) program.use();
    for (const Batch& batch : batches) {
        if (!files_ || !(*batch.mesh)->file_material) draw_mesh(program, batch);
    }
}

void Device::draw_mesh(const Program& program, const Batch& batch) {
    program.set_first_slot(batch.first);
    meshes_.draw(*batch.mesh, batch.count);
    ++draw_calls;
}

void Device::draw_surfaces(Quality quality, std::span<const Batch> batches) {
    while (!batches.empty()) {
        const Features features = batches.front().features;
        std::size_t alike = 1;
        while (alike < batches.size() && batches[alike].features == features) ++alike;
        draw_all_but_files(surfaces_.best_for(quality, features | plan_->features), batches.first(alike));
        batches = batches.subspan(alike);
    }
}

void Device::cover_viewport() {
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ++draw_calls;
}

void Device::clear_to_haze() const {
    const Vec4 light(haze_ / headroom_of(light_format), 1);
    glClearBufferfv(GL_COLOR, 0, &light.x);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void Device::draw_sky(Sky sky) {
    if (sky == Sky::None) return;
    sky_.use();
    sky_.set_parameters(sky == Sky::Lighting);
    glDisable(GL_CULL_FACE);
    cover_viewport();
    glEnable(GL_CULL_FACE);
}

void Device::draw_lit(Quality quality, const Draws& draws, Sky sky) {
    glEnable(GL_DEPTH_TEST);
    draw_surfaces(quality, draws.solids);
    draw_sky(sky);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (const Batch& batch : draws.translucent) {
        glDepthMask(batch.skips_depth_write ? GL_FALSE : GL_TRUE);
        // Its depth goes first, so a faded house shows its outside and not every wall within.
        if (!batch.skips_depth_write) {
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            draw_surfaces(quality, {&batch, 1});
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        }
        draw_surfaces(quality, {&batch, 1});
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
}

}  // namespace yard::gl
