// socket_routing.h: decides where a socket goes: to a room of this node, to another node, or to be closed with a
// reason.
#pragma once

#include "games/cursors/online/relay_ticket.h"
#include "games/cursors/online/rooms.h"
#include "server/auth/socket_registry.h"
#include "server/cipher/channel.h"
#include "server/http/form.h"

namespace yard::cursors {

/// Takes the query's `room` and `version`. Uses the store.
[[nodiscard]] server::Response receive_player(const server::Form& query, const auth::SignIn& sign_in, Rooms& rooms,
                                              auth::SocketRegistry& socket_registry);

/// For a player whom another node relays, and who is never passed on again. Uses the store.
[[nodiscard]] server::Response receive_relayed(const RelayTicket& ticket, cipher::Channel channel,
                                               const auth::SignIn& sign_in, Rooms& rooms,
                                               auth::SocketRegistry& socket_registry);

}  // namespace yard::cursors
