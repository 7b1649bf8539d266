#include "server/auth/saves_routes.h"

#include <nlohmann/json.hpp>

#include "server/auth/replies.h"
#include "server/auth/secrets.h"

namespace yard::auth {
namespace {

using server::RouteRequest;
using server::Status;

/// About as much as a browser lets a site store.
constexpr std::size_t max_saves_bytes = 6'000'000;

server::Response replace_saves(storage::SavesStore& store, storage::AccountId account, const std::string& replaced,
                               const storage::PlayerSaves& saves) {
    if (store.replace_player_saves(account, replaced, saves))
        return json_reply(Status::Ok, {{"revision", saves.revision}});
    return error_reply(Status::Conflict, "Another device has changed your saves meanwhile.");
}

}  // namespace

std::vector<server::Route> saves_routes(storage::SavesStore& store, const Context& context, const Guard& guard) {
    const auto fetch = [&](const RouteRequest& request, const SignIn& asker) {
        nlohmann::json reply{{"account", asker.account.name}, {"revision", request.query["have"]}};
        if (request.query["have"] != store.player_saves_revision(asker.account.id)) {
            storage::PlayerSaves saves = store.player_saves(asker.account.id);
            reply["revision"] = std::move(saves.revision);
            reply["file"] = std::move(saves.file);
        }
        return json_reply(Status::Ok, reply);
    };
    const auto replace = [&](const RouteRequest& request, const SignIn& asker) -> server::Answer {
        // Someone else may have signed in since the browser merged.
        if (request.query["account"] != asker.account.name)
            return error_reply(Status::Conflict, "These saves are another account's.");
        const auto write = [&, account = asker.account.id, replaced = request.query["revision"]](std::string file) {
            const auto upload = std::make_shared<std::string>(std::move(file));
            return defer_to_store(
                context.store_worker,
                [&store, account, replaced, upload] {
                    return replace_saves(store, account, replaced, {digest("saves", *upload), *upload});
                },
                std::bind_front(error_reply, Status::Unavailable));
        };
        return server::Upload{
            .max_bytes = max_saves_bytes,
            .then = write,
            .if_too_large = error_reply(Status::ContentTooLarge, "Your saves are over the server's limit of 6 MB.")};
    };
    const auto remove = [&](const RouteRequest& /*request*/, const SignIn& asker) {
        store.remove_player_saves(asker.account.id);
        return json_reply(Status::Ok, nlohmann::json::object());
    };
    return {guard.get("/api/saves", fetch), guard.upload("/api/saves", replace),
            guard.post("/api/saves/delete", remove)};
}

}  // namespace yard::auth
