#include "server/rooms/gateway.h"

#include "server/auth/replies.h"
#include "server/http/link.h"
#include "server/rooms/relay.h"
#include "server/rooms/room_socket.h"

namespace yard::rooms {
namespace {

/// It is not encrypted, so it gives no reason.
server::Response refuse_relay(std::string_view /*reason*/ = {}) {
    return plain_response(server::Status::Unavailable, "Not now.");
}

net::Player player_of(const RelayTicket& ticket, const std::optional<auth::SignIn>& sign_in) {
    if (!sign_in) return {ticket.guest_key, ticket.guest_name};
    const auth::Account& account = sign_in->account;
    return {static_cast<net::PlayerKey>(account.id), account.display_name, account.colour};
}

}  // namespace

server::Response Gateway::connect(const RelayTicket& ticket, const std::optional<auth::SignIn>& sign_in) const {
    return socket_for(ticket, sign_in, /*may_relay=*/true)->admit(sign_in, socket_registry_);
}

server::Response Gateway::turn_away(net::CloseReason reason) const {
    return socket_to_close(std::to_underlying(reason))->admit(std::nullopt, socket_registry_);
}

server::Route Gateway::relay_route(const std::string& key) const {
    const auto acceptor = std::make_shared<cipher::Acceptor>(key);
    const auto authenticate = [this, acceptor](const server::RouteRequest& request) -> server::Answer {
        auto link = accept_link(request, *acceptor);
        if (!link) return link.error();
        const auto shared = std::make_shared<cipher::Accepted>(std::move(*link));
        return auth::defer_to_store(
            context_.store_worker, [this, shared] { return accept_relayed(*shared); }, refuse_relay);
    };
    return {"GET", relay_path, authenticate};
}

std::shared_ptr<PlayerSocket> Gateway::socket_for(const RelayTicket& ticket, const std::optional<auth::SignIn>& sign_in,
                                                  bool may_relay) const {
    using enum net::CloseReason;
    const auto listed = std::ranges::find(kinds_, ticket.kind, &RoomKind::name);
    if (listed == kinds_.end() || ticket.version != std::to_string((*listed)->protocol_version))
        return socket_to_close(std::to_underlying(Reload));
    const RoomKind& kind = **listed;
    if (!sign_in && !kind.admits_guests) return socket_to_close(std::to_underlying(SignedOut));

    const RoomLocation found = rooms_.open(kind, ticket.room);
    if (const auto* room = std::get_if<std::shared_ptr<LiveRoom>>(&found))
        return std::make_shared<RoomSocket>(player_of(ticket, sign_in), *room, (*room)->loop(), rooms_.metrics());
    const auto* owner = std::get_if<storage::LeaseHolder>(&found);
    if (!owner) return socket_to_close(std::to_underlying(NoSuchRoom));
    if (!may_relay) return socket_to_close(server::try_again_later);
    return std::make_shared<Relay>(kind, ticket, *owner, rooms_.stopping(), rooms_.roomless_loop(), rooms_.metrics());
}

std::shared_ptr<PlayerSocket> Gateway::socket_to_close(std::uint16_t code) const {
    return std::make_shared<RoomSocket>(net::Player{}, std::unexpected(code), rooms_.roomless_loop(), rooms_.metrics());
}

server::Response Gateway::accept_relayed(cipher::Accepted& link) const {
    const RelayTicket ticket = read_ticket(link.note);
    std::optional<auth::SignIn> sign_in;
    if (!ticket.sign_in_hash.empty()) {
        sign_in = context_.accounts.find_sign_in(ticket.sign_in_hash);
        if (!sign_in) return refuse_relay();
    }
    const std::shared_ptr<PlayerSocket> socket = socket_for(ticket, sign_in, /*may_relay=*/false);
    socket->encrypt_with(std::move(link.channel));
    const server::Response response = socket->admit(sign_in, socket_registry_);
    return response.socket_handler ? response : refuse_relay();
}

}  // namespace yard::rooms
