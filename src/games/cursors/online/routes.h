// routes.h: the addresses of Cursors that need a sign-in: the lobby, a room's page, their API and the socket.
#pragma once

#include "games/cursors/online/rooms.h"
#include "server/auth/doorman.h"
#include "server/auth/guard.h"

namespace yard::cursors {

/// They refer to all four arguments.
[[nodiscard]] std::vector<server::Route> routes(const server::Site& site, const gate::Guard& guard,
                                                gate::Doorman& doorman, Rooms& rooms);

/// Where other nodes bring players. It refers to all but the key, which is this node's.
[[nodiscard]] server::Route relay_route(const std::string& key, const gate::Context& context, gate::Doorman& doorman,
                                        Rooms& rooms);

}  // namespace yard::cursors
