// town.h: the map workload: every asset in turn, on a square grid around the spawn.
#pragma once

#include "kits/town/maps/map.h"

namespace yard::bench {

[[nodiscard]] maps::Map town_of(int items);

}  // namespace yard::bench
