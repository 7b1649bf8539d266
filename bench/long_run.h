// long_run.h: the checker's workload: 90 seconds of restless driving on the campaign's fullest level.
#pragma once

#include "engine/play/replay.h"
#include "kits/town/maps/map.h"

namespace yard::bench {

struct LongRun {
    maps::Map map;  ///< The level, with time enough and its target where the run ends.
    Replay replay;
};

[[nodiscard]] LongRun long_run();

}  // namespace yard::bench
