// primitive.h: one of a file's primitives as a piece, with its transform and its material baked into the vertices.
#pragma once

#include "engine/geometry/model.h"
#include "engine/gltf/document.h"

namespace yard::gltf {

/// How many `bake` would make. Needs no buffers, so that a limit can be checked first.
[[nodiscard]] std::uint64_t count_triangles(const cgltf_primitive& primitive);

/// The primitive must have triangles. Fails with the end of a sentence about its node, such as "has an index...".
[[nodiscard]] Result<Model::Piece> bake(const cgltf_primitive& primitive, const Mat4& transform);

/// False if any component is larger than this either way, or is not a number.
template <class Vector>
[[nodiscard]] bool is_within(Vector vector, float reach) {
    return glm::all(glm::lessThanEqual(glm::abs(vector), Vector(reach)));
}

template <class Vector>
[[nodiscard]] bool is_finite(Vector vector) {
    return is_within(vector, std::numeric_limits<float>::max());
}

}  // namespace yard::gltf
