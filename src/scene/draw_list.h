// draw_list.h: the draws that one view of a scene needs: culled, batched by mesh, and sorted where order shows.
#pragma once

#include <cstdint>
#include <vector>

#include "scene/camera.h"

namespace yard {

/// A node as the vertex shader reads it: five texels.
struct Instance {
    Vec4 position_and_scale;
    Vec4 rotation;
    Vec4 stretch_and_bits;  ///< The lamps are the low eight, and the layer the rest.
    Vec4 tint_and_opacity;
    Vec4 wash_and_brightness;  ///< The colour's 24 bits, which a float holds exactly; then dye and veil.
};

/// One draw call: a run of instances of one mesh.
struct Batch {
    const MeshHandle* mesh;  ///< Points into the scene.
    std::uint32_t first;
    std::uint32_t count;
    bool is_sheer;
};

/// Keep one and rebuild it every frame: once it has grown, it allocates nothing.
class DrawList {
public:
    /// The list is valid until the scene's nodes change.
    void build(const Scene& scene, const Camera& camera, const Camera& sun);

    std::vector<Instance> instances;
    std::vector<Batch> shadows;
    std::vector<Batch> solids;
    std::vector<Batch> glass;     ///< From back to front.
    std::vector<Batch> outlines;  ///< Each instance is tinted with its outline's colour.

private:
    struct Entry {
        double order;
        const Node* node;
    };
    void emit(std::vector<Entry>& entries, std::vector<Batch>& batches);

    std::vector<Entry> casting_, solid_, translucent_, outlined_;
};

}  // namespace yard
