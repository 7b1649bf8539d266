#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "server/auth/replies.h"
#include "server/boards/query.h"
#include "server/boards/routes.h"
#include "server/common/refusal_log.h"
#include "server/storage/search_key.h"

namespace yard::boards {
namespace {

using auth::SignIn;
using checker::MapLibrary;
using nlohmann::json;
using server::Response;
using server::RouteRequest;
using server::Status;
using storage::AccountId;
using storage::Listing;

constexpr int maps_per_page = 12;

Response no_such_map() { return auth::error_reply(Status::NotFound, "That map is not in the library."); }

json json_of(const MapLibrary& library, const Listing& map, std::optional<AccountId> viewer) {
    const auto best = library.verifier.rank_by == checker::RankBy::Time ? map.fewest_steps : map.best_score;
    return {{"id", map.id},
            {"game", library.game},
            {"name", library.shown_name(map.name)},
            {"author", map.author_name},
            {"isMine", map.author == viewer},
            {"published", map.published.time_since_epoch().count()},
            {"tier", map.tier},
            {"players", map.players},
            {"best", best ? json(*best) : json()}};
}

storage::MapOrder order_named(std::string_view name) {
    if (name == "popular") return storage::MapOrder::MostPlayers;
    return name == "name" ? storage::MapOrder::Name : storage::MapOrder::Newest;
}

std::optional<Listing> map_named_in(const Context& context, const MapLibrary& library, const RouteRequest& request) {
    return context.store.find_map(library.game, id_in(request.query["id"]), library.verifier.simulation_version);
}

Response browse(const Context& context, const MapLibrary& library, const RouteRequest& request,
                const std::optional<SignIn>& sign_in) {
    const Page page(request.query, maps_per_page);
    const std::optional<AccountId> viewer = account_of(sign_in);
    const bool wants_own = request.query["mine"] == "1";
    const storage::MapSearch search{.game = std::string(library.game),
                                    .key = storage::search_key(request.query["q"]),
                                    .author = wants_own ? viewer : std::nullopt,
                                    .order = order_named(request.query["sort"]),
                                    .slice = page.slice(),
                                    .simulation_version = library.verifier.simulation_version};
    const auto [total, listings] = wants_own && !viewer ? storage::Listings{} : context.store.search_maps(search);
    json maps = json::array();
    for (const Listing& map : listings) maps.push_back(json_of(library, map, viewer));
    return auth::json_reply(
        Status::Ok,
        {{"page", page.number()}, {"pages", page.pages_for(total)}, {"total", total}, {"maps", std::move(maps)}});
}

Response show_listing(const Context& context, const MapLibrary& library, const RouteRequest& request,
                      const std::optional<SignIn>& viewer) {
    const std::optional<Listing> map = map_named_in(context, library, request);
    return map ? auth::json_reply(Status::Ok, json_of(library, *map, account_of(viewer))) : no_such_map();
}

Response send_map(const Context& context, const MapLibrary& library, const RouteRequest& request,
                  const std::optional<SignIn>& /*viewer*/) {
    const std::optional<Listing> map = map_named_in(context, library, request);
    std::optional<std::string> file = map ? context.store.map_file(map->id) : std::nullopt;
    return file ? auth::bytes_reply("application/json", std::move(*file)) : no_such_map();
}

Response send_link(const Context& context, const MapLibrary& library, const RouteRequest& request,
                   const std::optional<SignIn>& /*viewer*/) {
    const std::optional<Listing> map = map_named_in(context, library, request);
    const std::optional<std::string> file = map ? context.store.map_file(map->id) : std::nullopt;
    if (!file || library.link_of == nullptr) return no_such_map();
    return auth::bytes_reply("application/octet-stream", library.link_of(*file));
}

Response send_preview(const Context& context, const MapLibrary& library, const RouteRequest& request,
                      const std::optional<SignIn>& /*viewer*/) {
    const std::optional<Listing> map = map_named_in(context, library, request);
    std::optional<std::string> preview = map ? context.store.map_preview(map->id) : std::nullopt;
    return preview ? auth::bytes_reply("image/svg+xml", std::move(*preview)) : no_such_map();
}

std::string message_for(storage::MapRefusal refusal, storage::Quota quota) {
    using enum storage::MapRefusal;
    switch (refusal) {
        case AlreadyListed: return "A map that plays exactly like this one is already in the library.";
        case TooManyInAll:
            server::log_refusal("a map, since the library is full", "--max-maps");
            return "The library is full.";
        case TooManyByMaker:
            server::log_refusal("a map, since its author has too many", "--max-maps-per-account");
            return printed("You can have at most %d maps in the library. Withdraw one first.", quota.per_maker);
        case NoAuthor: return "Your account has been removed.";
    }
    std::unreachable();
}

Response publish(const Context& context, const MapLibrary& library, const storage::Account& author,
                 std::string package) {
    auto result = context.checker.check({.task = checker::Task::VerifyPackage,
                                         .game = std::string(library.verifier.game),
                                         .package = std::move(package)});
    if (!result) return refusal_reply(result.error());
    auto& [fingerprint, run, map] = *result;
    const auto par = context.pars.solve(library.verifier, map.file, fingerprint);
    if (!par) return refusal_reply(par.error());
    const bool is_unranked = is_solvers_run(run, *par);
    const auto listing = context.store.add_map(
        {.game = std::string(library.game),
         .name = map.name,
         .name_key = storage::search_key(map.name),
         .author_key = storage::search_key(author.display_name),
         .tier = static_cast<int>(map.tier),
         .fingerprints = {fingerprint, library.catalogue_fingerprint()},
         .file = std::move(map.file),
         .preview = std::move(map.preview)},
        {std::string(library.subject), library.verifier.simulation_version,
         ranked(std::move(run), library.verifier.rank_by, author.id, context.clock()), *par, is_unranked},
        context.map_quota);
    if (!listing) return auth::error_reply(Status::Conflict, message_for(listing.error(), context.map_quota));
    json reply = json_of(library, *listing, author.id);
    if (is_unranked)
        reply["unranked"] = printed("The run is the %s's own. It proves the map and is its par, but ranks nobody.",
                                    library.verifier.solver_name);
    return auth::json_reply(Status::Created, reply);
}

server::Answer receive_map(const Context& context, const MapLibrary& library, const RouteRequest& /*request*/,
                           const SignIn& author) {
    return context.submissions.receive(
        {.sender = author.account.id,
         .what = "map with its run",
         .max_bytes = library.max_package_bytes,
         .process = std::bind_front(publish, std::cref(context), std::cref(library), author.account)});
}

Response withdraw(const Context& context, const MapLibrary& library, const RouteRequest& request, const SignIn& asker) {
    const std::optional<Listing> map = map_named_in(context, library, request);
    if (!map) return no_such_map();
    if (map->author != asker.account.id)
        return auth::error_reply(Status::Forbidden, "Only its author can withdraw a map.");
    context.store.remove_map(map->id);
    return auth::json_reply(Status::Ok, json::object());
}

/// Calls the action with the library that the request's `game` names.
template <class Reply, class Asker>
auto in_named_library(const Context& context,
                      Reply (*action)(const Context&, const MapLibrary&, const RouteRequest&, const Asker&)) {
    return [&context, action](const RouteRequest& request, const Asker& asker) -> Reply {
        const std::vector<const MapLibrary*>& libraries = context.games.libraries;
        const std::string game = request.query["game"];
        const auto library = game.empty() ? libraries.begin() : std::ranges::find(libraries, game, &MapLibrary::game);
        if (library == libraries.end()) return auth::error_reply(Status::NotFound, "That game has no library.");
        return action(context, **library, request, asker);
    };
}

}  // namespace

std::vector<server::Route> library_routes(const Context& context, const auth::Guard& guard) {
    const auto bound = [&](auto action) { return in_named_library(context, action); };
    return {
        guard.open("/api/library", bound(browse)),
        guard.open("/api/library/listing", bound(show_listing)),
        guard.open("/api/library/map", bound(send_map)),
        guard.open("/api/library/preview", bound(send_preview)),
        guard.open("/api/library/link", bound(send_link)),
        guard.upload("/api/library", bound(receive_map)),
        guard.post("/api/library/withdraw", bound(withdraw)),
    };
}

}  // namespace yard::boards
