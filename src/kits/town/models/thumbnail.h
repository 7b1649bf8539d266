// thumbnail.h: one model by itself, for a palette card or a contact sheet.
#pragma once

#include "engine/scene/camera.h"
#include "kits/town/models/model_cache.h"

namespace yard::models {

/// At the origin, with its lamps lit and its face toward the camera.
[[nodiscard]] Node thumbnail_node(const maps::Asset& asset, ModelCache& model_cache, float heading_degrees = 0);

/// A square view along `viewing_offset`, as close as the node's box allows.
[[nodiscard]] Camera thumbnail_camera(const Node& node);

}  // namespace yard::models
