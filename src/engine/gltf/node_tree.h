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
    /// Of its instances: the translations, rotations, scales and colours. Any may be null.
    std::array<const cgltf_accessor*, 4> instancing{};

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

struct Instance {
    Mat4 transform{1};         ///< Within its node.
    std::optional<Vec3> tint;  ///< As three.js exports it. All of a node's instances have one, or none has.
};

/// Of a loaded document. Fails with the end of a sentence about the node.
[[nodiscard]] Result<std::vector<Instance>> instances_of(const PlacedNode& placed);

}  // namespace yard::gltf
