#include "games/cursors/online/routes.h"

#include <nlohmann/json.hpp>

#include "games/cursors/online/relay.h"
#include "games/cursors/online/room_socket.h"
#include "server/auth/replies.h"
#include "server/http/file_response.h"
#include "server/http/link.h"

namespace yard::cursors {
namespace {

using auth::SignIn;
using server::Response;
using server::RouteRequest;
using server::Status;

Response page(const server::Site& site, std::string_view route, const RouteRequest& request, Status status) {
    const server::SiteFile* file = site.page(route);
    if (!file) return not_found(site);
    Response response = file_response(*file, server::Caching::Never, request.headers);
    if (response.status == Status::Ok) response.status = status;
    return response;
}

Response listing_reply(const std::vector<RoomListing>& listings) {
    nlohmann::json rooms = nlohmann::json::array();
    for (const RoomListing& room : listings) {
        rooms.push_back({{"name", room.name},
                         {"players", room.players},
                         {"level", room.level},
                         {"levelTitle", room.level_title},
                         {"canDelete", room.can_delete}});
    }
    return auth::json_reply(Status::Ok, {{"rooms", std::move(rooms)}});
}

Response outcome_reply(const std::expected<void, Refusal>& outcome, Status success) {
    return outcome ? auth::json_reply(success, nlohmann::json::object())
                   : auth::error_reply(outcome.error().status, outcome.error().message);
}

/// Into a room of this node, relayed to another node, or to be closed with a reason. Uses the store.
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

std::vector<server::Route> routes(const server::Site& site, const auth::Guard& guard,
                                  auth::SocketRegistry& socket_registry, Rooms& rooms) {
    const auto lobby = [&](const RouteRequest& request, const SignIn&) {
        return page(site, "/cursors", request, Status::Ok);
    };
    const auto room = [&](const RouteRequest& request, const SignIn&) {
        const bool exists = rooms.exists(request.path.substr(request.path.rfind('/') + 1));
        return page(site, "/cursors/_room", request, exists ? Status::Ok : Status::NotFound);
    };
    const auto list = [&](const RouteRequest&, const SignIn& asker) {
        return listing_reply(rooms.list(asker.account.id));
    };
    const auto create = [&](const RouteRequest& request, const SignIn& asker) {
        return outcome_reply(rooms.create(request.form["name"], asker.account.id), Status::Created);
    };
    const auto remove = [&](const RouteRequest& request, const SignIn& asker) {
        return outcome_reply(rooms.remove(request.form["name"], asker.account.id), Status::Ok);
    };
    const auto connect = [&](const RouteRequest& request, const SignIn& asker) {
        const RelayTicket ticket{request.query["room"], request.query["version"], asker.token.hash};
        return socket_for(ticket, asker.account, /*may_relay=*/true, rooms)->admit(asker, socket_registry);
    };
    return {
        guard.page("/cursors", lobby),
        guard.page("/cursors/*", room),
        guard.get("/api/cursors/rooms", list),
        guard.post("/api/cursors/rooms", create),
        guard.post("/api/cursors/rooms/delete", remove),
        guard.socket("/api/cursors/socket", connect),
    };
}

server::Route relay_route(const std::string& key, const auth::Context& context, auth::SocketRegistry& socket_registry,
                          Rooms& rooms) {
    // It is not encrypted, so it gives no reason.
    const auto refuse = [](std::string_view /*reason*/ = {}) {
        return plain_response(Status::Unavailable, "Not now.");
    };
    const auto receive = [&, refuse](const std::shared_ptr<cipher::Accepted>& link) -> server::Answer {
        const RelayTicket ticket = read_ticket(link->note);
        const std::optional<SignIn> sign_in = context.accounts.find_sign_in(ticket.sign_in_hash);
        if (!sign_in) return refuse();
        const std::shared_ptr<PlayerSocket> socket = socket_for(ticket, sign_in->account, /*may_relay=*/false, rooms);
        socket->encrypt_with(std::move(link->channel));
        const Response response = socket->admit(*sign_in, socket_registry);
        return response.socket_handler ? response : refuse();
    };
    const auto acceptor = std::make_shared<cipher::Acceptor>(key);
    const auto authenticate = [&context, acceptor, receive, refuse](const RouteRequest& request) -> server::Answer {
        auto link = accept_link(request, *acceptor);
        if (!link) return link.error();
        return auth::defer_to_store(context.store_worker,
                                    std::bind_front(receive, std::make_shared<cipher::Accepted>(std::move(*link))),
                                    refuse);
    };
    return {"GET", relay_path, authenticate};
}

}  // namespace yard::cursors
