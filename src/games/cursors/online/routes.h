// routes.h: the addresses of Cursors that need a sign-in: the lobby, a room's page, their API and the socket.
#pragma once

#include "games/cursors/online/rooms.h"
#include "server/auth/guard.h"
#include "server/auth/socket_registry.h"

namespace yard::cursors {

/// They refer to all four arguments.
[[nodiscard]] std::vector<server::Route> routes(const server::Site& site, const auth::Guard& guard,
                                                auth::SocketRegistry& socket_registry, Rooms& rooms);

/// Where other nodes bring players. It refers to all but the key, which is this node's.
[[nodiscard]] server::Route relay_route(const std::string& key, const auth::Context& context,
                                        auth::SocketRegistry& socket_registry, Rooms& rooms);

}  // namespace yard::cursors
