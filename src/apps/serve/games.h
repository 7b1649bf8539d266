// games.h: the games that have leaderboards, for both the server and the checker's child process.
#pragma once

#include "games/park/online/verifier.h"
#include "games/rc/online/verifier.h"

namespace yard::serve {

inline const checker::Games games{.verifiers = {&park::verifier, &rc::verifier}, .library = park::map_library};

}  // namespace yard::serve
