// finishes.h: the material of a piece, and the one texture that gives it bricks, slabs, boards or ribs.
#pragma once

#include "kits/town/models/looks/piece.h"

namespace yard::models::looks {

/// For one of a piece's copies, which count from 0.
[[nodiscard]] Material material_of(Finish finish, int copy);

/// Courses of blocks in several shades. Each finish lays it at its own scale.
[[nodiscard]] const std::shared_ptr<const Texture>& bond_texture();
[[nodiscard]] Vec2 bond_coordinates(Finish finish, const Vertex& vertex);

}  // namespace yard::models::looks
