// flat_colours.h: vertex colours as materials. Quick Look ignores them, and a UsdPreviewSurface cannot multiply them
// by a picture.
#pragma once

#include "engine/gltf/surfaces.h"

namespace yard::gltf {

/// Each triangle takes the mean of its corners' colours, and near colours share a material if there are many.
[[nodiscard]] Surfaces with_flat_colours(Surfaces whole);

}  // namespace yard::gltf
