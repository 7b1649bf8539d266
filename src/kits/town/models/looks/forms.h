// forms.h: the shape of a piece.
#pragma once

#include "kits/town/models/looks/piece.h"

namespace yard::models::looks {

/// Centred on the origin. What is irregular, such as a boulder, differs from seed to seed.
[[nodiscard]] Shape shape_of(Form form, Vec3 size, int seed);

}  // namespace yard::models::looks
