// party_game.h: one level of Cursors, which a party solves together.
#pragma once

#include "server/parties/match.h"

namespace yard::cursors {

[[nodiscard]] parties::Game party_game();

}  // namespace yard::cursors
