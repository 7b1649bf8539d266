#include "games/cursors/online/socket_routing.h"

#include <utility>

#include "games/cursors/online/relay.h"
#include "games/cursors/online/room_socket.h"

namespace yard::cursors {
namespace {

std::shared_ptr<PlayerSocket> socket_for(const RelayTicket& ticket, const auth::Account& account, bool may_relay,
                                         Rooms& rooms) {
    const auto rejected = [&](std::uint16_t code) {
        return std::make_shared<RoomSocket>(account, std::unexpected(code), rooms.roomless_loop(), rooms.metrics());
    };
    if (ticket.version != std::to_string(protocol_version)) return rejected(std::to_underlying(CloseReason::Reload));

    const RoomLocation found = rooms.open(ticket.room);
    if (const auto* room = std::get_if<std::shared_ptr<LiveRoom>>(&found)) {
        return std::make_shared<RoomSocket>(account, *room, (*room)->loop(), rooms.metrics());
    }
    const auto* owner = std::get_if<storage::LeaseHolder>(&found);
    if (!owner) return rejected(std::to_underlying(CloseReason::NoSuchRoom));
    if (!may_relay) return rejected(server::try_again_later);
    return std::make_shared<Relay>(ticket, *owner, rooms.stopping(), rooms.roomless_loop(), rooms.metrics());
}

}  // namespace

server::Response receive_player(const server::Form& query, const auth::SignIn& sign_in, Rooms& rooms,
                                auth::SocketRegistry& socket_registry) {
    const RelayTicket ticket{query["room"], query["version"], sign_in.token.hash};
    return socket_for(ticket, sign_in.account, /*may_relay=*/true, rooms)->admit(sign_in, socket_registry);
}

server::Response receive_relayed(const RelayTicket& ticket, cipher::Channel channel, const auth::SignIn& sign_in,
                                 Rooms& rooms, auth::SocketRegistry& socket_registry) {
    const std::shared_ptr<PlayerSocket> socket = socket_for(ticket, sign_in.account, /*may_relay=*/false, rooms);
    socket->encrypt_with(std::move(channel));
    return socket->admit(sign_in, socket_registry);
}

}  // namespace yard::cursors
