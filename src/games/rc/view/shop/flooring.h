// flooring.h: floors whose boards, tiles and joints are generated textures.
#pragma once

#include "engine/scene/node.h"

namespace yard::rc {

/// A texture, and the area that one copy of it covers.
struct Flooring {
    std::shared_ptr<const Texture> texture;
    Vec2 size_m;
};

/// They run along X.
[[nodiscard]] Flooring boards();
/// Squares with open joints. Every other one is darkened to this share.
[[nodiscard]] Flooring tiles(float side_m, float dark_share);

/// A level rectangle, in the material's colour.
[[nodiscard]] Node floor_of(const Flooring& flooring, const Material& material, Vec2 from, Vec2 to, float height_m);

}  // namespace yard::rc
