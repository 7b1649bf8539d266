#include "games/cursors/host/routes.h"

#include <nlohmann/json.hpp>

#include "games/cursors/host/guest.h"
#include "gate/replies.h"
#include "server/file_response.h"

namespace yard::cursors {
namespace {

using accounts::SignIn;
using server::Response;
using server::Status;
using server::Visit;

Response page(const server::Site& site, std::string_view route, const Visit& visit, Status status) {
    const server::SiteFile* file = site.page(route);
    if (!file) return not_found(site);
    Response response = file_response(*file, server::Caching::Never, visit.request.headers);
    if (response.status == Status::Ok) response.status = status;
    return response;
}

Response listing_reply(const std::vector<RoomListing>& listings) {
    nlohmann::json rooms = nlohmann::json::array();
    for (const RoomListing& room : listings) {
        rooms.push_back({{"name", room.name},
                         {"players", room.players},
                         {"level", room.level},
                         {"levelTitle", built_in_levels()[room.level - 1].geometry.sign.title},
                         {"canDelete", room.can_delete}});
    }
    return gate::json_reply(Status::Ok, {{"rooms", std::move(rooms)}});
}

Response outcome_reply(const std::expected<void, Refusal>& outcome, Status success) {
    return outcome ? gate::json_reply(success, nlohmann::json::object())
                   : gate::error_reply(outcome.error().status, outcome.error().sentence);
}

}  // namespace

std::vector<server::Route> routes(const server::Site& site, const gate::Guard& guard, gate::Doorman& doorman,
                                  Rooms& rooms) {
    const auto lobby = [&](const Visit& visit, const SignIn&) { return page(site, "/cursors", visit, Status::Ok); };
    const auto room = [&](const Visit& visit, const SignIn&) {
        const bool exists = rooms.exists(visit.path.substr(visit.path.rfind('/') + 1));
        return page(site, "/cursors/_room", visit, exists ? Status::Ok : Status::NotFound);
    };
    const auto list = [&](const Visit&, const SignIn& asker) { return listing_reply(rooms.list(asker.account.id)); };
    const auto create = [&](const Visit& visit, const SignIn& asker) {
        return outcome_reply(rooms.create(visit.form["name"], asker.account.id), Status::Created);
    };
    const auto remove = [&](const Visit& visit, const SignIn& asker) {
        return outcome_reply(rooms.remove(visit.form["name"], asker.account.id), Status::Ok);
    };
    const auto connect = [&](const Visit& visit, const SignIn& asker) {
        return receive_guest(visit.query, asker, rooms, doorman);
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

}  // namespace yard::cursors
