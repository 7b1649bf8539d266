#include "server/parties/service.h"

#include <nlohmann/json.hpp>

#include "engine/core/bytes.h"
#include "server/auth/replies.h"
#include "server/auth/rules.h"
#include "server/auth/secrets.h"
#include "server/common/ascii.h"
#include "server/common/log.h"
#include "server/common/periodic_task.h"
#include "server/rooms/invitation.h"

namespace yard::parties {
namespace {

using server::Response;
using server::RouteRequest;
using server::Status;

constexpr std::string_view subprotocol = "party";
/// A guest's page makes up the key. A short one could be guessed by the others.
constexpr std::size_t min_key_length = 22;

Response refusal_reply(const server::Refusal& refusal) { return auth::error_reply(refusal.status, refusal.message); }

Response pass_reply(const Found& party) {
    if (!party) return refusal_reply(party.error());
    return auth::json_reply(Status::Ok, {{"code", party->code}, {"pass", party->room.substr(room_prefix.size())}});
}

}  // namespace

Service::Service(std::vector<Game> games, const Context& context)
    : store_(context.store),
      rooms_(context.rooms),
      gateway_(context.gateway),
      checker_(context.checker),
      starters_(context.options.party_starters),
      public_url_(context.options.public_url),
      directory_(store_, context.options.parties, context.node, context.clock),
      services_{std::move(games), std::bind_front(&Service::check, this), context.clock},
      kind_{.name = "party",
            .protocol_version = protocol_version,
            .admits_guests = true,
            .load = std::bind_front(&Service::load, this),
            .is_snapshot =
                [](std::string_view bytes) { return bytes.starts_with(static_cast<char>(Channel::Snapshot)); }},
      // A party has one check at a time.
      checks_(context.options.submissions.checkers, context.options.parties.max_parties + 1),
      expiring_(server::start_periodic_task("end idle parties", std::chrono::minutes(1), [this] {
          if (!rooms_.stopping().stop_requested()) expire();
      })) {
    context.gateway.add_kind(kind_);
}

std::vector<server::Route> Service::routes(const auth::Guard& guard) const {
    using SignIn = std::optional<auth::SignIn>;
    const auto join = [this](const RouteRequest& request, const SignIn&) {
        if (const Result<void> named = auth::check_nickname(request.form["name"]); !named)
            return auth::error_reply(Status::BadRequest, named.error());
        return pass_reply(directory_.find(request.form["code"], request.client));
    };
    return {
        guard.open_post("/api/party/start", std::bind_front(&Service::start, this)),
        guard.open_post("/api/party/join", join),
        guard.open_post("/api/party/invitation",
                        [this](const RouteRequest& request, const SignIn&) { return invite(request); }),
        guard.open_socket("/api/party/socket",
                          [this](const RouteRequest& request, const SignIn&) { return connect(request); }),
    };
}

void Service::close_own() const try {
    if (const std::optional<PartyEntry> own = directory_.close_own()) rooms_.close_removed(own->room);
} catch (const storage::StoreError& error) {
    log(server::LogLevel::Warning, "Cannot end the server's own party: {}", error.what());
}

void Service::expire() const {
    std::vector<storage::RoomId> in_use;
    for (const auto& [room, players] : rooms_.occupancy()) in_use.push_back(room);
    directory_.expire(in_use);
}

void Service::stop() {
    expiring_ = {};
    checks_.stop();
}

Verdict Service::check(checker::Job job) {
    const auto outcome = std::make_shared<std::promise<checker::Checked<checker::JobResult>>>();
    Verdict verdict = outcome->get_future();
    if (!checks_.try_post([this, outcome, job = std::move(job)] { outcome->set_value(checker_.check(job)); }))
        outcome->set_value(checker::refusal(checker::Fault::NotChecked, "The server is busy. Try again in a moment."));
    return verdict;
}

rooms::LoadedGame Service::load(const net::RoomSave& save, net::Outbox& room) const {
    if (is_from_later_release(save.bytes)) return {};
    const Result<PartySave> saved = save.bytes.empty() ? PartySave{} : read_party(save.bytes);
    return {std::make_unique<Party>(services_, room, saved.value_or(PartySave{})), saved.error_or("")};
}

Response Service::start(const RouteRequest& request, const std::optional<auth::SignIn>& sign_in) const {
    if (const Result<void> named = auth::check_nickname(request.form["name"]); !named)
        return auth::error_reply(Status::BadRequest, named.error());
    if (sign_in) return pass_reply(directory_.start("account " + std::to_string(sign_in->account.id)));
    if (starters_ == server::PartyStarters::Anyone)
        return pass_reply(
            directory_.start(auth::digest("party owner", to_string(server::subscriber_of(request.client)))));
    return auth::error_reply(Status::Unauthorized,
                             "On this server only signed-in players can start a party. If someone has started one, "
                             "ask them for its code.");
}

Response Service::invite(const RouteRequest& request) const {
    const Found party = directory_.find_by_room(std::string(room_prefix) + request.form["pass"]);
    if (!party) return refusal_reply(party.error());
    const std::string site_url = rooms::site_url_for(request, public_url_.has_value(), store_);
    return rooms::invitation_reply(spoken(party->code), link_to(site_url, party->code));
}

/// The pass and the key come as subprotocols, since a proxy would log a query.
Response Service::connect(const RouteRequest& request) const {
    const std::string offered = header_value(request.headers, "Sec-WebSocket-Protocol");
    const std::vector<std::string_view> words = server::split_list(offered);
    const std::string name = request.query["name"];
    if (words.size() != 3 || words[0] != subprotocol || words[2].size() < min_key_length || !auth::check_nickname(name))
        return auth::error_reply(Status::BadRequest, "A party's socket needs a pass, a key and a nickname.");

    Response response = gateway_.connect({.kind = std::string(kind_.name),
                                          .room = std::string(room_prefix).append(words[1]),
                                          .version = request.query["version"],
                                          .guest_key = hash_bytes(auth::digest("guest", words[2])),
                                          .guest_name = name},
                                         std::nullopt);
    if (response.socket_handler) response.headers.emplace_back("Sec-WebSocket-Protocol", std::string(subprotocol));
    return response;
}

}  // namespace yard::parties
