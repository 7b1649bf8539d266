// playroom.h: the room round a toy town: a floor, walls, ramps to jump in from, and toys looking on.
#pragma once

#include "games/rc/sim/shop/fixtures.h"

namespace yard::rc {

struct Playroom {
    Bounds inside;  ///< Up to the top of the walls as they are drawn. They are solid for much higher.
    std::vector<Fixture> fixtures;
};

/// `town` holds the whole toy town, and `built_area` the part of it which is built on.
[[nodiscard]] Playroom playroom_round(const Bounds& town, const Bounds& built_area, float floor_m);

}  // namespace yard::rc
