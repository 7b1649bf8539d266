// plants.h: trees, shrubs and flowers, all made of faceted clumps of leaves.
#pragma once

#include <array>

#include "engine/geometry/modeller.h"

namespace yard::models::garden {

/// A tree's crown has no colour of its own, and takes one such as these as its tint.
inline constexpr std::array<Colour, 4> summer_leaves{0x9ad458, 0x7cc860, 0xb8dc58, 0x70b858};

/// Grows from (x, y, z). The seed picks its outline and its green, and `length` stretches it along X.
void shrub(Modeller& model, float x, float y, float z, float radius, int seed, float length = 1);
/// A shrub dotted with blooms. The seed picks their colour too.
void flowers(Modeller& model, float x, float y, float z, float radius, int seed, float length = 1);

/// A round fruit tree about the origin.
void fruit_tree(Modeller& model, Vec3 size);
/// A tall, narrow tree about the origin.
void poplar(Modeller& model, Vec3 size);

}  // namespace yard::models::garden
