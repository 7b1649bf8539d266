// decoration.h: the scenery that the car never hits: what lies flat under it, hangs over it or stands out of reach.
#pragma once

#include "engine/scene/scene.h"

namespace yard::rod {

[[nodiscard]] std::vector<Node> build_decoration();

}  // namespace yard::rod
