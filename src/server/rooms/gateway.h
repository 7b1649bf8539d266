// gateway.h: takes a player's socket to their room, on this node or through another.
#pragma once

#include "server/auth/guard.h"
#include "server/rooms/player_socket.h"
#include "server/rooms/relay_ticket.h"
#include "server/rooms/rooms.h"

namespace yard::rooms {

/// Calls use the store. All that it is given must outlive it.
class Gateway {
public:
    Gateway(Rooms& rooms, auth::SocketRegistry& socket_registry, const auth::Context& context)
        : rooms_(rooms), socket_registry_(socket_registry), context_(context) {}

    /// Before any request.
    void add_kind(const RoomKind& kind) { kinds_.push_back(&kind); }

    /// The answer to a WebSocket's handshake. The sign-in is the one that the ticket names, if it names any.
    [[nodiscard]] server::Response connect(const RelayTicket& ticket, const std::optional<auth::SignIn>& sign_in) const;
    /// Accepts the socket only to close it with the reason.
    [[nodiscard]] server::Response turn_away(net::CloseReason reason) const;

    /// Where other nodes bring players. The key is this node's.
    [[nodiscard]] server::Route relay_route(const std::string& key) const;

private:
    [[nodiscard]] std::shared_ptr<PlayerSocket> socket_for(const RelayTicket& ticket,
                                                           const std::optional<auth::SignIn>& sign_in,
                                                           bool may_relay) const;
    [[nodiscard]] std::shared_ptr<PlayerSocket> socket_to_close(std::uint16_t code) const;
    [[nodiscard]] server::Response accept_relayed(cipher::Accepted& link) const;

    Rooms& rooms_;
    auth::SocketRegistry& socket_registry_;
    const auth::Context& context_;
    std::vector<const RoomKind*> kinds_;
};

}  // namespace yard::rooms
