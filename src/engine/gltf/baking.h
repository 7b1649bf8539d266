// baking.h: a primitive's triangles as a piece of a model, with the factors of its material in the vertices.
#pragma once

#include "engine/geometry/model.h"
#include "engine/gltf/primitive.h"

namespace yard::gltf {

/// Without normals it is shaded flat. The piece's opacity is that of its most solid vertex.
[[nodiscard]] Model::Piece bake(Primitive primitive);

}  // namespace yard::gltf
