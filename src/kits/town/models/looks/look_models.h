// look_models.h: the model of a surface's look, fitted to its box.
#pragma once

#include <optional>
#include <vector>

#include "engine/scene/node.h"
#include "kits/town/maps/layout.h"

namespace yard::models {

/// Surfaces of one look and size share a mesh.
class LookModels {
public:
    /// None if the look is a plain box, or if this map's looks already have too many meshes or triangles.
    [[nodiscard]] std::optional<Node> node(maps::SurfaceLook look, const maps::Box& box, Colour colour);

    /// For the next map. It keeps only the meshes that have been asked for since the last call.
    void start_again();

private:
    struct Built {
        maps::SurfaceLook look;
        Vec3 size;
        MeshHandle mesh;
        bool is_used = false;
    };

    std::vector<Built> built_;
    std::size_t meshes_in_use_ = 0;
    std::size_t triangles_in_use_ = 0;
    std::size_t triangles_placed_ = 0;  ///< Counting every copy.
};

}  // namespace yard::models
