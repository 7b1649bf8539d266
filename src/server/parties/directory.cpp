#include "server/parties/directory.h"

#include <climits>
#include <format>

#include "server/auth/secrets.h"
#include "server/common/refusal_log.h"
#include "server/storage/search_key.h"

namespace yard::parties {
namespace {

using server::refusal;
using server::Status;

/// Digits are easy to say in any language, and bring up a phone's keypad.
constexpr std::size_t code_digits = 9;
constexpr std::uint32_t code_count = 1'000'000'000;

/// Without the spaces and dashes that people put in it. A whole link will do too.
std::string digits_in(std::string_view typed) {
    std::string digits = storage::search_key(typed.substr(typed.rfind('#') + 1));  // It makes wide digits plain.
    std::erase_if(digits, [](char byte) { return byte < '0' || byte > '9'; });
    return digits;
}

}  // namespace

std::string spoken(std::string_view code) {
    return std::format("{} {} {}", code.substr(0, 3), code.substr(3, 3), code.substr(6));
}

std::string link_to(std::string_view site_url, std::string_view code) {
    return std::format("{}party#{}", site_url, code);
}

Directory::Directory(storage::Store& store, const server::PartyLimits& limits, const std::string& node,
                     auth::Clock clock)
    : store_(store),
      quota_{limits.max_parties, limits.max_parties_per_player},
      own_owner_("server " + node),
      clock_(std::move(clock)) {}

Found Directory::start(const std::string& owner) const { return add(owner, quota_); }

Found Directory::find(std::string_view typed, const server::IpAddress& client) const {
    const std::string code = digits_in(typed);
    if (code.size() != code_digits) return refusal(Status::BadRequest, "A party’s code has nine digits.");

    // It is counted before it is judged, so that guesses made at one moment cannot all be the last.
    const storage::Time now = clock_();
    const auto minute = std::chrono::floor<std::chrono::minutes>(now);
    const storage::AddressAttempt attempt{
        .address_key = auth::digest(
            "party guess", std::format("{} {}", minute.time_since_epoch().count(), to_string(server::site_of(client)))),
        .name_key = auth::digest("party code", code),
        .expires = minute + std::chrono::minutes(1),
        .limit = max_wrong_codes_per_minute};
    if (!store_.count_address_attempt(attempt, now)) {
        server::log_refusal("a party's code, after too many wrong ones", "", to_string(client));
        return refusal(Status::TooManyRequests, "Too many wrong codes have been tried. Wait a minute.");
    }
    const std::optional<PartyEntry> party = store_.party_with_code(code);
    if (!party) return refusal(Status::NotFound, "No party has that code. It may be over.");
    store_.clear_address_attempts(attempt);
    return *party;
}

Found Directory::find_by_room(std::string_view room) const {
    if (std::optional<PartyEntry> party = store_.party_in_room(room)) return *party;
    return refusal(Status::NotFound, "This party is over.");
}

PartyEntry Directory::open_own() const {
    if (std::optional<PartyEntry> earlier = store_.party_of(own_owner_)) return *earlier;
    return add(own_owner_, {INT_MAX, INT_MAX}).value();
}

std::optional<PartyEntry> Directory::close_own() const {
    std::optional<PartyEntry> own = store_.party_of(own_owner_);
    if (own) store_.remove_party(own->room);
    return own;
}

void Directory::expire(std::span<const storage::RoomId> in_use) const {
    const storage::Time now = clock_();
    store_.keep_parties(in_use, own_owner_, now);
    store_.remove_parties_unused_since(now - lifetime);
}

Found Directory::add(const std::string& owner, storage::Quota quota) const {
    for (;;) {
        PartyEntry party{std::format("{:09}", auth::secret_number_below(code_count)),
                         std::string(room_prefix) + auth::new_token(), owner};
        switch (store_.add_party(party, quota, clock_())) {
            case storage::PartyOutcome::Added: return party;
            case storage::PartyOutcome::CodeTaken: continue;
            case storage::PartyOutcome::TooManyInAll:
                server::log_refusal("a new party, since the server has too many", "--max-parties");
                return refusal(Status::Conflict, "This server has as many parties as it can take. Try again later.");
            case storage::PartyOutcome::TooManyByOwner:
                server::log_refusal("a new party, since its starter has too many", "--max-parties-per-player");
                return refusal(Status::Conflict,
                               "You have started too many parties. Each ends an hour after its last use.");
        }
    }
}

}  // namespace yard::parties
