#include "games/cursors/online/routes.h"

#include <nlohmann/json.hpp>

#include "games/cursors/online/hosted_room.h"
#include "server/auth/replies.h"
#include "server/http/file_response.h"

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

Response outcome_reply(const std::expected<void, server::Refusal>& outcome, Status success) {
    return outcome ? auth::json_reply(success, nlohmann::json::object())
                   : auth::error_reply(outcome.error().status, outcome.error().message);
}

}  // namespace

std::vector<server::Route> routes(const server::Site& site, const auth::Guard& guard, const Lobby& lobby,
                                  const rooms::Gateway& gateway) {
    const auto lobby_page = [&](const RouteRequest& request, const SignIn&) {
        return page(site, "/cursors", request, Status::Ok);
    };
    const auto room = [&](const RouteRequest& request, const SignIn&) {
        const bool exists = lobby.exists(request.path.substr(request.path.rfind('/') + 1));
        return page(site, "/cursors/_room", request, exists ? Status::Ok : Status::NotFound);
    };
    const auto list = [&](const RouteRequest&, const SignIn& asker) {
        return listing_reply(lobby.list(asker.account.id));
    };
    const auto create = [&](const RouteRequest& request, const SignIn& asker) {
        return outcome_reply(lobby.create(request.form["name"], asker.account.id), Status::Created);
    };
    const auto remove = [&](const RouteRequest& request, const SignIn& asker) {
        return outcome_reply(lobby.remove(request.form["name"], asker.account.id), Status::Ok);
    };
    const auto connect = [&](const RouteRequest& request, const SignIn& asker) {
        const std::string name = request.query["room"];
        if (!is_room_name(name)) return gateway.turn_away(net::CloseReason::NoSuchRoom);
        return gateway.connect({std::string(named_room.name), name, request.query["version"], asker.token.hash}, asker);
    };
    return {
        guard.page("/cursors", lobby_page),
        guard.page("/cursors/*", room),
        guard.get("/api/cursors/rooms", list),
        guard.post("/api/cursors/rooms", create),
        guard.post("/api/cursors/rooms/delete", remove),
        guard.socket("/api/cursors/socket", connect),
    };
}

}  // namespace yard::cursors
