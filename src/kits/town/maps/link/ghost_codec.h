// ghost_codec.h: a ghost in a link. A car keeps to arcs about its rear axle, so a few long ones stand for its poses.
// Its score, its timing and the map that it belongs to are exact, and its place is right to within a tolerance.
#pragma once

#include "engine/play/replay.h"
#include "kits/town/maps/link/topics.h"
#include "kits/town/maps/map.h"

namespace yard::maps::link {

/// The ghost has a track, and the car in it stays level and at one height.
void write_ghost(Coder& coder, const Replay& ghost, const Map& map, int tolerance_cm);

[[nodiscard]] Replay read_ghost(Coder& coder, const Map& map);

}  // namespace yard::maps::link
