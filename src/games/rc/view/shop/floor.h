// floor.h: the floor of each department, and the mats that lie on it.
#pragma once

#include "engine/scene/scene.h"

namespace yard::rc {

/// Everything on the floor is a coat of paint, and all of them together stay within a centimetre of y = 0.
inline constexpr float floor_coat_m = 0.002f;
/// The height of the last coat that `lay_floor` uses.
inline constexpr float floor_top_m = 0.002f;

void lay_floor(std::vector<Node>& nodes);

}  // namespace yard::rc
