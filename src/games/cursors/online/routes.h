// routes.h: the addresses of Cursors that need a sign-in: the lobby, a room's page, their API and the socket.
#pragma once

#include "games/cursors/online/lobby.h"
#include "server/rooms/gateway.h"

namespace yard::cursors {

/// They refer to all four arguments.
[[nodiscard]] std::vector<server::Route> routes(const server::Site& site, const auth::Guard& guard, const Lobby& lobby,
                                                const rooms::Gateway& gateway);

}  // namespace yard::cursors
