// games.h: the lists of games that the server, and the checker's child process, are put together from.
#pragma once

#include "games/park/online/verifier.h"
#include "games/rc/online/town_verifier.h"
#include "games/rc/online/track_verifier.h"
#include "games/rc/online/verifier.h"
#include "games/rod/online/verifier.h"
#include "server/http/site.h"
#include "server/parties/match.h"

namespace yard::serve {

inline const checker::Games games{.verifiers = {&park::verifier, &rc::verifier, &rc::town_verifier, &rc::track_verifier,
                                                &rc::party_track_verifier, &rod::verifier},
                                  .libraries = {&park::map_library, &rc::track_library}};

/// In the order in which the leader is offered them.
[[nodiscard]] std::vector<parties::Game> party_games(const server::Site& site);

}  // namespace yard::serve
