// soft_boxes.h: a photographer's lamps and black cards, which are seen only in reflections.
#pragma once

#include <vector>

#include "engine/scene/node.h"

namespace yard::exhibit {

/// On a sphere round the reflection probe, set for a camera at `azimuth`. Each has the tint of its coloured filter.
[[nodiscard]] std::vector<Node> soft_boxes(Vec3 probe, float radius, float azimuth);

}  // namespace yard::exhibit
