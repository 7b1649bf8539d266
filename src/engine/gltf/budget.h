// budget.h: holds a scene to the limits, from the counts that its file declares and before any buffer is read.
#pragma once

#include "engine/gltf/node_tree.h"
#include "engine/gltf/omissions.h"
#include "engine/gltf/primitive.h"

namespace yard::gltf {

/// What must give way for the scene to fit.
struct Budget {
    std::vector<std::size_t> copies;  ///< By mesh: how often it is shown in its own pose.
    double repeated_share = 1;        ///< Of their triangles, what the meshes that are shown more than once may keep.
    std::size_t stroke_step = 1;      ///< One in this many lines and points is kept.
    bool merges_instances = false;    ///< There are too many for each to be a node.
};

[[nodiscard]] Result<Budget> budget_for(const Document& document, const NodeTree& tree, Omissions& omissions);

[[nodiscard]] std::unexpected<std::string> too_many_triangles();

/// With about that share of its triangles.
[[nodiscard]] Primitive simplified(const Primitive& primitive, double share);

}  // namespace yard::gltf
