// toy_town.h: a toy town's venue together with its scene.
#pragma once

#include "games/rc/town/town_plan.h"
#include "games/rc/view/venue_scene.h"

namespace yard::rc {

/// Its venue is the same as `town_venue` gives.
[[nodiscard]] Setting toy_town_of(maps::Map map);

}  // namespace yard::rc
