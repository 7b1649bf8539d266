// board_routes.h: the addresses for reading a leaderboard, racing its ghosts and entering a run.
#pragma once

#include "server/auth/guard.h"
#include "server/boards/context.h"

namespace yard::boards {

/// They refer to both arguments.
[[nodiscard]] std::vector<server::Route> board_routes(const Context& context, const auth::Guard& guard);

}  // namespace yard::boards
