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
using nlohmann::json;
using server::Response;
using server::RouteRequest;
using server::Status;
using storage::AccountId;
using storage::Listing;

constexpr int maps_per_page = 12;

Response no_such_map() { return auth::error_reply(Status::NotFound, "That map is not in the library."); }

json json_of(const Context& context, const Listing& map, std::optional<AccountId> viewer) {
    return {{"id", map.id},
            {"name", context.library.shown_name(map.name)},
            {"author", map.author_name},
            {"isMine", map.author == viewer},
            {"published", map.published.time_since_epoch().count()},
            {"tier", map.tier},
            {"players", map.players},
            {"best", map.best_score ? json(*map.best_score) : json()}};
}

storage::MapOrder order_named(std::string_view name) {
    if (name == "popular") return storage::MapOrder::MostPlayers;
    return name == "name" ? storage::MapOrder::Name : storage::MapOrder::Newest;
}

std::optional<Listing> map_named_in(const Context& context, const RouteRequest& request) {
    return context.store.find_map(id_in(request.query["id"]), context.library.verifier.simulation_version);
}

Response browse(const Context& context, const RouteRequest& request, const std::optional<SignIn>& sign_in) {
    const Page page(request.query, maps_per_page);
    const std::optional<AccountId> viewer = account_of(sign_in);
    const bool wants_own = request.query["mine"] == "1";
    const storage::MapSearch search{.key = storage::search_key(request.query["q"]),
                                    .author = wants_own ? viewer : std::nullopt,
                                    .order = order_named(request.query["sort"]),
                                    .slice = page.slice(),
                                    .simulation_version = context.library.verifier.simulation_version};
    const auto [total, listings] = wants_own && !viewer ? storage::Listings{} : context.store.search_maps(search);
    json maps = json::array();
    for (const Listing& map : listings) maps.push_back(json_of(context, map, viewer));
    return auth::json_reply(
        Status::Ok,
        {{"page", page.number()}, {"pages", page.pages_for(total)}, {"total", total}, {"maps", std::move(maps)}});
}

Response show_listing(const Context& context, const RouteRequest& request, const std::optional<SignIn>& viewer) {
    const std::optional<Listing> map = map_named_in(context, request);
    return map ? auth::json_reply(Status::Ok, json_of(context, *map, account_of(viewer))) : no_such_map();
}

Response send_map(const Context& context, const RouteRequest& request, const std::optional<SignIn>& /*viewer*/) {
    std::optional<std::string> file = context.store.map_file(id_in(request.query["id"]));
    return file ? auth::bytes_reply("application/json", std::move(*file)) : no_such_map();
}

Response send_preview(const Context& context, const RouteRequest& request, const std::optional<SignIn>& /*viewer*/) {
    std::optional<std::string> preview = context.store.map_preview(id_in(request.query["id"]));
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

Response publish(const Context& context, const storage::Account& author, std::string package) {
    const checker::MapLibrary& library = context.library;
    auto result = context.checker.check({.task = checker::Task::VerifyPackage, .package = std::move(package)});
    if (!result) return refusal_reply(result.error());
    auto& [fingerprint, run, map] = *result;
    const auto par = context.pars.solve(library.verifier, map.file, fingerprint);
    if (!par) return refusal_reply(par.error());
    const bool is_unranked = is_solvers_run(run, *par);
    const auto listing = context.store.add_map(
        {.name = map.name,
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
    json reply = json_of(context, *listing, author.id);
    if (is_unranked)
        reply["unranked"] = "The run is the solver's own. It proves the map and is its par, but ranks nobody.";
    return auth::json_reply(Status::Created, reply);
}

server::Answer receive_map(const Context& context, const RouteRequest& /*request*/, const SignIn& author) {
    return context.submissions.receive({.sender = author.account.id,
                                        .what = "map with its run",
                                        .max_bytes = context.library.max_package_bytes,
                                        .process = std::bind_front(publish, std::cref(context), author.account)});
}

Response withdraw(const Context& context, const RouteRequest& request, const SignIn& asker) {
    const std::optional<Listing> map = map_named_in(context, request);
    if (!map) return no_such_map();
    if (map->author != asker.account.id)
        return auth::error_reply(Status::Forbidden, "Only its author can withdraw a map.");
    context.store.remove_map(map->id);
    return auth::json_reply(Status::Ok, json::object());
}

}  // namespace

std::vector<server::Route> library_routes(const Context& context, const auth::Guard& guard) {
    const auto bound = [&](auto action) { return std::bind_front(action, std::cref(context)); };
    return {
        guard.open("/api/library", bound(browse)),        guard.open("/api/library/listing", bound(show_listing)),
        guard.open("/api/library/map", bound(send_map)),  guard.open("/api/library/preview", bound(send_preview)),
        guard.upload("/api/library", bound(receive_map)), guard.post("/api/library/withdraw", bound(withdraw)),
    };
}

}  // namespace yard::boards
