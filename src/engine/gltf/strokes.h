// strokes.h: lines and points as thin solids, so that nothing else needs to know of them.
#pragma once

#include "engine/gltf/primitive.h"

namespace yard::gltf {

/// A point is a tetrahedron, and a line a prism of three sides.
[[nodiscard]] constexpr int triangles_in_stroke(Topology topology) { return topology == Topology::Points ? 4 : 6; }

/// A few pixels wide when the whole model fills a screen. The more points the model has, the smaller each is.
[[nodiscard]] Primitive thickened(const Primitive& strokes, float model_size, std::size_t model_points);

}  // namespace yard::gltf
