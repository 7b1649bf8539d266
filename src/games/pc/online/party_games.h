// party_games.h: the two ways in which a party builds a PC.
#pragma once

#include "server/parties/match.h"

namespace yard::pc {

/// Everyone works at one bench.
[[nodiscard]] parties::Game party_game_together();
/// Each has a bench, with the same build or the same faults.
[[nodiscard]] parties::Game party_game_race();

}  // namespace yard::pc
