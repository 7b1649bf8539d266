// picking.h: where a ray meets a node.
#pragma once

#include "engine/geometry/ray.h"
#include "engine/scene/node.h"

namespace yard {

/// How far along the ray it enters the node's box, if it does; 0 if it starts inside.
[[nodiscard]] std::optional<float> distance_to_box(const Ray& ray, const Node& node);

/// How far along the ray it first meets one of the node's triangles. Linear in their number, if it enters the box.
[[nodiscard]] std::optional<float> distance_to_surface(const Ray& ray, const Node& node);

}  // namespace yard
