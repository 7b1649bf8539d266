// routes.h: the addresses of the leaderboards and of the map library.
#pragma once

#include "server/auth/guard.h"
#include "server/boards/context.h"

namespace yard::boards {

// The routes refer to both arguments.
[[nodiscard]] std::vector<server::Route> board_routes(const Context& context, const auth::Guard& guard);
[[nodiscard]] std::vector<server::Route> library_routes(const Context& context, const auth::Guard& guard);

}  // namespace yard::boards
