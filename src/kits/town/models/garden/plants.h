// plants.h: trees, shrubs and flowers, all made of faceted clumps of leaves.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::models::garden {

/// Grows from (x, y, z). The seed picks its outline and its green.
void shrub(Modeller& model, float x, float y, float z, float radius, int seed);
/// A shrub dotted with blooms. The seed picks their colour too.
void flowers(Modeller& model, float x, float y, float z, float radius, int seed);

/// A round fruit tree about the origin.
void fruit_tree(Modeller& model, Vec3 size);
/// A tall, narrow tree about the origin.
void poplar(Modeller& model, Vec3 size);

}  // namespace yard::models::garden
