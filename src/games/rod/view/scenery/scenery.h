// scenery.h: everything in the yard that never moves.
#pragma once

#include "engine/scene/scene.h"

namespace yard::rod {

struct Scenery {
    std::vector<Node> standing;    ///< One for each fixture. These stop a click, and fade when they hide the rod.
    std::vector<Node> decoration;  ///< The ground, the track, the fence, the distance, and litter too low to matter.
    Surroundings surroundings;
};

[[nodiscard]] Scenery build_scenery();

}  // namespace yard::rod
