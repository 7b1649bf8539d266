// party_game.h: the timed lap for a party, each in their own rod.
#pragma once

#include "server/parties/match.h"

namespace yard::rod {

[[nodiscard]] parties::Game party_game();

}  // namespace yard::rod
