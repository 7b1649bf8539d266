// house.h: builds a house and its garden from a plan.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/town/models/houses/plan.h"

namespace yard::models::houses {

/// The garden fills the width and length of `size`, and the chimneys reach its height.
void build_house(Modeller& model, const Plan& plan, Vec3 size);

}  // namespace yard::models::houses
