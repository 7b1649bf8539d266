// node_tree.h: the nodes of a file's scene, checked and placed. Needs no buffers.
#pragma once

#include "engine/core/maths.h"
#include "engine/gltf/document.h"

namespace yard::gltf {

/// A node of the scene, with what it takes from those above it.
struct PlacedNode {
    const cgltf_node* node = nullptr;
    std::optional<std::size_t> parent;
    Mat4 world{1};
    Pose pivot;
    float spin = 0;
    float rgb = 0;
    bool is_visible = true;
    /// Of its instances: the translations, rotations and scales. Any may be null.
    std::array<const cgltf_accessor*, 3> instancing{};

    /// None if it is hidden, or is scaled to nothing.
    [[nodiscard]] std::span<const cgltf_primitive> primitives() const;
    /// Zero unless it has instances.
    [[nodiscard]] std::size_t instance_count() const;
    /// Whether it bends its mesh in a way of its own, with a skin or with morph weights.
    [[nodiscard]] bool is_posed() const { return node->skin != nullptr || node->weights_count > 0; }
};

struct NodeTree {
    std::vector<PlacedNode> scene;  ///< Parents first.
    std::vector<Mat4> worlds;       ///< Of all the file's nodes, since a joint need not be in the scene.
};

/// Of the default scene, or else of the first, or else of the whole file.
[[nodiscard]] Result<NodeTree> node_tree_of(const Document& document);

/// Of a loaded document: where each instance is, within its node. Fails with the end of a sentence about the node.
[[nodiscard]] Result<std::vector<Mat4>> instances_of(const PlacedNode& placed);

}  // namespace yard::gltf
