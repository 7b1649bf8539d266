// scene_index.h: a scene's nodes as culling and the shaders want them, kept in step with its changes.
//
// A retained node is still until it is moved, and again once it has rested for a while. Still nodes are filed by
// region. Frame nodes take the slots after the retained ones.
#pragma once

#include <span>
#include <vector>

#include "engine/frame/mesh_table.h"
#include "engine/scene/scene.h"

namespace yard {

/// A node as mesh.vert reads it: four texels.
struct Instance {
    Vec3 position;
    float scale;
    Vec4 rotation;
    Vec3 stretch;
    float brightness;
    std::uint32_t tint_and_opacity;
    std::uint32_t overlay_and_albedo_mix;
    std::uint32_t outline_and_unlit_mix;
    std::uint16_t layer;
    std::uint8_t lamps;
    std::uint8_t weathering;

    bool operator==(const Instance&) const = default;
};

/// Bits of SceneIndex::Entry::traits.
namespace trait {
inline constexpr std::uint8_t caster = 1;
inline constexpr std::uint8_t fixed = 2;  ///< Retained, and not loose.
inline constexpr std::uint8_t translucent = 4;
inline constexpr std::uint8_t outlined = 8;
inline constexpr std::uint8_t skips_depth_write = 16;
}  // namespace trait

class SceneIndex {
public:
    struct Entry {
        Vec3 centre{0};
        float radius = 0;
        Vec3 half_size{0};
        float lod_scale = 1;
        std::uint32_t mesh = 0;  ///< Its number in the table.
        std::uint8_t traits = 0;
        std::uint8_t viewers = 0;  ///< None for a slot that draws nothing.
        Quality least_quality = Quality::Low;

        [[nodiscard]] Bounds bounds() const { return {centre - half_size, centre + half_size}; }
    };
    struct Region {
        Bounds bounds;  ///< It never shrinks.
        std::vector<std::uint32_t> slots;
    };

    static constexpr std::uint32_t slots_per_row = 256;
    static constexpr int frames_to_rest = 60;

    /// Call once a frame. It costs in proportion to what has changed or is moving.
    void follow(const Scene& scene);

    [[nodiscard]] const Entry& operator[](std::uint32_t slot) const { return entries_[slot]; }
    [[nodiscard]] std::span<const Region> regions() const { return regions_; }
    [[nodiscard]] std::span<const std::uint32_t> moving() const { return moving_; }
    /// The retained slots whose meshes have lights.
    [[nodiscard]] std::span<const std::uint32_t> lit() const { return lit_; }
    /// By slot, in whole rows.
    [[nodiscard]] std::span<const Instance> instances() const { return instances_; }

    // What the last call of follow() found.
    [[nodiscard]] std::span<const std::uint32_t> changed_rows() const { return changed_rows_; }
    /// The boxes of the shadow casters that became still, or ceased to be.
    [[nodiscard]] std::span<const Bounds> disturbed() const { return disturbed_; }
    [[nodiscard]] bool is_new_scene() const { return is_new_scene_; }
    [[nodiscard]] bool have_fixed_nodes_changed() const { return have_fixed_nodes_changed_; }

    MeshTable meshes;

private:
    struct Awake {
        std::uint32_t slot;
        int frames_at_rest;
    };

    void rebuild(const Scene& scene);
    void resize(std::size_t slots);
    void store(std::uint32_t slot, const Node& node, bool is_retained);
    void update(std::uint32_t slot, const Node& node);
    void file(std::uint32_t slot);
    void unfile(std::uint32_t slot, const Entry& as_filed);
    void disturb(const Entry& entry);
    [[nodiscard]] Region& region_of(const Entry& entry);

    std::uint32_t scene_id_ = 0;
    std::uint32_t changes_seen_ = 0;
    std::size_t retained_ = 0;
    std::size_t retained_at_rebuild_ = 0;

    std::vector<Entry> entries_;
    std::vector<Instance> instances_;
    std::vector<Region> regions_;
    Vec2 grid_origin_{0};
    Vec2 cells_per_metre_{0};
    int cells_across_ = 1;
    std::vector<Awake> awake_;
    std::vector<int> place_in_awake_;  ///< By slot, or -1.
    std::vector<std::uint32_t> moving_;
    std::vector<std::uint32_t> lit_;

    std::vector<std::uint32_t> changed_rows_;
    std::vector<Bounds> disturbed_;
    bool is_new_scene_ = false;
    bool have_fixed_nodes_changed_ = false;
};

}  // namespace yard
