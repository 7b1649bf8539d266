// device.h: what the passes share: the frame in hand, the card's copy of the scene, and the ways to draw it.
//
// Between passes, depth testing and blending are off, and back faces are culled.
#pragma once

#include <forward_list>

#include "engine/render/mesh_cache.h"
#include "engine/render/surface_programs.h"
#include "engine/render/uniforms.h"

namespace yard::gl {

/// What shows where no surface is. A probe sees the sky that lights the scene, in place of the backdrop.
enum class Sky : std::uint8_t { None, Backdrop, Lighting };

class Device;

/// Draws the meshes that have a FileMaterial. Each function passes over the batches of any others.
class FileMeshes {
public:
    /// Null unless a module links file_material_bindings, so that no other downloads their code and shaders.
    static inline std::unique_ptr<FileMeshes> (*make)(Device&) = nullptr;
    /// All that such a module draws besides is the room round its model. A surface shader of only these features takes
    /// far less of the first frame.
    static constexpr Features room_features = bit_if(true, Feature::Gloss) | bit_if(true, Feature::Coat) |
                                              bit_if(true, Feature::Lights) | bit_if(true, Feature::Mirror);

    virtual ~FileMeshes() = default;
    virtual void drop_unused() = 0;
    /// For shadows and outlines. `program` suits a mesh that has no holes.
    virtual void draw_shapes(Program& program, std::span<const Batch> batches) = 0;
    virtual void draw_lit(const Draws& draws, const Eye& eye) = 0;

    /// With one program, which needs no other pass and gives the canvas's colours.
    virtual void draw_plain(const Draws& draws, const Eye& eye) = 0;
    /// That program, for a model with no maps and no holes.
    [[nodiscard]] virtual Program& plainest_program() = 0;
    /// Gives the device those that will draw the scene in full, so that they can be compiled beforehand.
    virtual void add_programs(const Scene& scene, Quality quality) = 0;
    /// Does now what their first use would.
    virtual void connect_programs() = 0;
};

class Device {
public:
    /// Without float targets, light is kept in 8 bits and is clipped sooner, so less of it blooms.
    explicit Device(bool has_float_targets);

    /// It lasts as long as the device.
    [[nodiscard]] Program& program(const char* vertex_source, const char* fragment_source, const char* defines = "");

    /// Uploads what has changed. Both must last until the frame is drawn.
    void begin_frame(const Scene& scene, const FramePlan& plan);
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const FramePlan& plan() const { return *plan_; }

    /// Sets the viewport, and what the shaders know of the view.
    void look(const ViewPlan& view, const Eye& eye, glm::ivec4 area);
    void draw(Program& program, std::span<const Batch> batches);
    /// With a program that is in use, whatever the material.
    void draw_mesh(const Program& program, const Batch& batch);
    /// One triangle over the viewport, on the far plane. The program must be in use.
    void cover_viewport();
    /// Solids, the sky and what is translucent, into a target that has depth.
    void draw_lit(Quality quality, const Draws& draws, Sky sky);
    /// What draw_lit leaves out. It comes after the decals, which would darken glass and whatever lies flat on them.
    void draw_files(const Draws& draws, const Eye& eye) {
        if (files_) files_->draw_lit(draws, eye);
    }
    void draw_sky(Sky sky);
    /// To the colour of haze, which is all the sky that there is below the horizon.
    void clear_to_haze() const;

    [[nodiscard]] Program& whole_surface(Quality quality) { return surfaces_.whole(quality); }
    [[nodiscard]] Program& sky() { return sky_; }
    /// All but the surface shader's.
    [[nodiscard]] std::forward_list<Program>& programs() { return programs_; }
    /// Only in a module that has them.
    [[nodiscard]] FileMeshes& files() { return *files_; }

    /// Of linear light.
    const GLenum light_format;
    int draw_calls = 0;

private:
    [[nodiscard]] std::string common_defines() const;
    void draw_all_but_files(Program& program, std::span<const Batch> batches);
    void draw_surfaces(Quality quality, std::span<const Batch> batches);
    void upload_instances();
    void upload_slots();
    void upload_lights();

    std::forward_list<Program> programs_;
    SurfacePrograms surfaces_;
    Program& sky_;

    const Scene* scene_ = nullptr;
    const FramePlan* plan_ = nullptr;
    Vec3 haze_{0};
    MeshCache meshes_;
    Buffer frame_uniforms_, view_uniforms_, light_uniforms_;
    NoiseImage noise_;
    Image light_grid_;
    std::unique_ptr<Image> instances_, slots_;
    std::vector<std::uint32_t> slot_rows_;
    std::vector<LightUniforms> lights_;
    std::unique_ptr<FileMeshes> files_;
};

/// A step of the frame. Each owns its programs and its targets, and does nothing if the plan has no work for it.
class Pass {
public:
    virtual ~Pass() = default;
    /// The programs that a first frame at this quality is sure to need.
    virtual void list_programs(Quality /*quality*/, std::vector<Program*>& /*programs*/) {}
    virtual void run() = 0;
};

}  // namespace yard::gl
