// separate_pieces.h: takes one mesh apart where its triangles do not meet. Stored sidecars name the pieces by their
// numbers, so the result must never change, and is the same on every platform.
#pragma once

#include "engine/gltf/primitive.h"

namespace yard::gltf {

/// Gives each piece its share of the primitives, which must be triangles. Pieces are in the order of their first
/// triangles; beyond `max_separate_pieces`, small ones join large ones. None if it is all one piece.
/// Draco rounds each primitive's positions in its own way, so with `is_rounded` they need only nearly meet another's.
[[nodiscard]] std::vector<std::vector<Primitive>> separate_pieces(std::span<const Primitive> primitives,
                                                                  bool is_rounded);

}  // namespace yard::gltf
