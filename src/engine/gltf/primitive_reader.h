// primitive_reader.h: a primitive's vertices, out of its buffers or its Draco data, in the pose that its node gives it.
#pragma once

#include "engine/gltf/accessor.h"
#include "engine/gltf/materials.h"
#include "engine/gltf/node_tree.h"
#include "engine/gltf/primitive.h"

namespace yard::gltf {

// These need no buffers, so that limits can be checked first. The primitive's mode must be valid.
[[nodiscard]] Topology topology_of(const cgltf_primitive& primitive);
/// Of points, lines or triangles.
[[nodiscard]] std::size_t element_count_of(const cgltf_primitive& primitive);
/// False if the file also has it uncompressed.
[[nodiscard]] bool needs_draco(const cgltf_primitive& primitive);
/// If so, it is read into the model's axes, and its node's transform must not be applied.
[[nodiscard]] bool is_skinned(const cgltf_node& node, const cgltf_primitive& primitive);

/// Its failures are the ends of sentences about a node, such as "has an index...".
class PrimitiveReader {
public:
    /// The document must be loaded. Of lines and points, it keeps one in every `stroke_step`.
    PrimitiveReader(const Document& document, const NodeTree& tree, const DracoDecoder& decode_draco,
                    std::size_t stroke_step, Omissions& omissions);

    [[nodiscard]] Result<Primitive> read(const cgltf_node& node, const cgltf_primitive& source);

private:
    [[nodiscard]] Result<void> decompress();
    /// Empty if the primitive has no such attribute.
    [[nodiscard]] Result<Accessor> open(const std::string& name, std::size_t min_components) const;
    [[nodiscard]] Result<Accessor> open_indices() const;
    [[nodiscard]] Result<void> read_indices(Primitive& primitive);
    template <class Vector>
    [[nodiscard]] Result<void> read_attribute(const std::string& name, std::vector<Vector>& values);
    [[nodiscard]] Result<void> read_attributes(Primitive& primitive);
    [[nodiscard]] Result<std::span<const Mat4>> joints_of(const cgltf_skin& skin);
    [[nodiscard]] Result<void> apply_skin(const cgltf_skin& skin, Primitive& primitive);

    const Document& document_;
    const NodeTree& tree_;
    const DracoDecoder& decode_draco_;
    std::size_t stroke_step_;
    Omissions& omissions_;
    MaterialReader materials_;
    Renumbering renumbering_;
    std::vector<std::vector<Mat4>> joints_;  ///< By skin. Empty until it is used.
    std::size_t decompressed_triangles_ = 0;
    std::uint64_t morphed_values_ = 0;

    // Of the primitive that is being read.
    const cgltf_primitive* source_ = nullptr;
    std::span<const float> weights_;
    DracoMesh draco_;
    std::size_t vertex_count_ = 0;
    std::vector<std::uint32_t> used_vertices_;
};

}  // namespace yard::gltf
