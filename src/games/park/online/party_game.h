// party_game.h: the showdown, in which a whole party drives one level at once.
#pragma once

#include "server/checker/verifier.h"
#include "server/parties/match.h"

namespace yard::park {

[[nodiscard]] parties::Game party_game(const checker::SiteFiles& site);

}  // namespace yard::park
