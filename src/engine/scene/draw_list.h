// draw_list.h: the draws that the views of a scene need: culled, batched by mesh, and sorted where order shows.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/scene/camera.h"

namespace yard {

/// A node as the shaders read it: five texels.
struct Instance {
    Vec4 position_and_scale;
    Vec4 rotation;
    Vec4 stretch_and_bits;  ///< The lamps are the low eight, and the layer the rest.
    Vec4 tint_and_opacity;
    Vec4 overlay_and_brightness;  ///< The colour's 24 bits, which a float holds exactly; then the two mixes.
};

/// One draw call: a run of instances of one mesh.
struct Batch {
    const MeshHandle* mesh;  ///< Points into the scene.
    std::uint32_t first;
    std::uint32_t count;
    bool skips_depth_write;
};

struct ViewDraws {
    std::vector<Batch> solids;
    std::vector<Batch> glass;     ///< From back to front.
    std::vector<Batch> outlines;  ///< Each instance is tinted with its outline's colour.
};

/// Keep one and rebuild it every frame: once it has grown, it allocates nothing. Nodes are measured once,
/// however many views there are.
class DrawList {
public:
    static constexpr std::size_t max_views = 4;

    /// For one view or more. The list is valid until the scene's nodes change.
    void build(const Scene& scene, std::span<const View> views, const Camera& sun);

    std::vector<Instance> instances;
    std::vector<Batch> shadows;
    std::array<ViewDraws, max_views> of_view;

private:
    struct Entry {
        const Node* node;
        Vec3 centre;
        std::uint32_t seen_by;  ///< A bit for each view, and then one for the sun.

        [[nodiscard]] bool is_seen_by(std::uint32_t viewer) const { return (seen_by & viewer) != 0; }
    };

    using Member = std::pair<const Mesh*, std::size_t>;

    void group_by_mesh(const Scene& scene);
    void cull(const Scene& scene, std::span<const View> views, const Camera& sun);
    void enter(const Entry& entry);
    void list_copies(std::span<const Entry> copies, std::size_t views);
    void list_glass(std::size_t view, const Camera& camera, bool is_layered);
    void list_outlines(std::size_t view);
    void append(const Node& node, Colour tint, std::vector<Batch>& batches, bool starts_batch = false);

    std::vector<Member> by_mesh_;  ///< Every node's index. It is sorted again only when a node's mesh changes.
    std::vector<Entry> solids_;    ///< To the sun, glass is solid too.
    std::vector<Entry> glass_;
    std::vector<Entry> outlined_;
    std::vector<std::pair<float, const Node*>> by_nearness_;
};

}  // namespace yard
