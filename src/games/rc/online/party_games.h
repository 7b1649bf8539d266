// party_games.h: RC, as parties play it.
#pragma once

#include "server/parties/match.h"

namespace yard::rc {

/// In the shop and on the pitch. A level's source is the id of a mode.
[[nodiscard]] parties::Game party_game();

/// Roaming a toy town, on the maps of another game. A level's source is a map file.
[[nodiscard]] parties::Game party_game_in_towns(const parties::Game& maps);

}  // namespace yard::rc
