// portrait.h: one model on show by itself, for a palette card or a contact sheet.
#pragma once

#include "engine/scene/camera.h"
#include "kits/town/models/kit.h"

namespace yard::models {

/// At the origin, with its lamps lit and its face toward the camera.
[[nodiscard]] Node sitter_of(const maps::Asset& asset, Kit& kit, float heading_degrees = 0);

/// A square view from the kit's own angle, as close as the node's box allows.
[[nodiscard]] Camera portrait_camera(const Node& sitter);

}  // namespace yard::models
