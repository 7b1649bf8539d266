#include "server/parties/roster.h"

#include <algorithm>
#include <array>

#include "server/auth/display_names.h"
#include "server/auth/rules.h"

namespace yard::parties {
namespace {

/// By place. Anyone else who finishes gets one.
constexpr std::array<std::uint32_t, 7> points_by_place{10, 8, 6, 5, 4, 3, 2};
constexpr std::uint32_t points_together = 5;

constexpr std::chrono::minutes place_kept_when_full{2};
constexpr std::chrono::hours place_kept{1};

std::uint32_t points_for(std::uint32_t place) {
    return place <= points_by_place.size() ? points_by_place[place - 1] : 1;
}

}  // namespace

std::expected<MemberId, net::CloseReason> Roster::join(const net::Player& player, storage::Time now) {
    using enum net::CloseReason;
    if (Member* known = find_by_key(player.key)) {
        known->away_since.reset();
        return known->id;
    }
    if (std::ranges::contains(removed, player.key)) return std::unexpected(Removed);
    std::erase_if(members, [&](const Member& member) { return member.is_away_for(place_kept, now); });
    is_locked = is_locked && !members.empty();
    if (is_locked) return std::unexpected(Locked);
    if (members.size() == max_members) {
        const auto longest_away = std::ranges::min_element(
            members, {}, [&](const Member& member) { return member.away_since.value_or(now); });
        if (!longest_away->is_away_for(place_kept_when_full, now)) return std::unexpected(RoomFull);
        members.erase(longest_away);
    }

    auth::DisplayNames names;
    std::vector<Colour> colours;
    for (const Member& member : members) {
        names.add(member.name);
        colours.push_back(member.colour);
    }
    members.push_back({player.key, ++last_id, names.add_distinct(player.name), auth::least_used_colour(colours)});
    replace_absent_leader(now);
    return last_id;
}

void Roster::leave(MemberId id) {
    std::erase_if(members, [id](const Member& member) { return member.id == id; });
}

void Roster::remove(MemberId id) {
    const Member* member = find(id);
    if (member == nullptr) return;
    if (removed.size() == max_removed) removed.erase(removed.begin());
    removed.push_back(member->key);
    is_locked = true;
    leave(id);
}

bool Roster::replace_absent_leader(storage::Time now) {
    if (const Member* present = find(leader); present != nullptr && !present->is_away_for(patience, now)) return false;
    const auto next = std::ranges::find(members, std::optional<storage::Time>(), &Member::away_since);
    if (next == members.end()) return false;
    leader = next->id;
    return true;
}

std::vector<net::Player> Roster::entrants(std::size_t most, std::uint32_t round, storage::Time now) const {
    std::vector<Member> chosen = members;
    std::erase_if(chosen, [&](const Member& member) { return member.is_away_for(patience, now); });
    if (chosen.size() > most) {
        // The turn goes round among those who played, too.
        std::ranges::rotate(chosen, chosen.begin() + static_cast<std::ptrdiff_t>((round - 1) * most % chosen.size()));
        std::ranges::stable_partition(chosen, [](const Member& member) { return !member.placing; });
        chosen.resize(most);
    }
    std::vector<net::Player> players;
    players.reserve(chosen.size());
    for (const Member& member : chosen) players.push_back({member.id, member.name, member.colour});
    return players;
}

void Roster::score(const std::vector<Standing>& standings, bool is_cooperative) {
    for (Member& member : members) member.placing.reset();
    for (const Standing& standing : standings) {
        Member* member = find(standing.member);
        if (member == nullptr || !standing.counts) continue;
        Placing& placing = member->placing.emplace(0, 0, standing.text);
        if (!standing.merit) continue;
        placing.place =
            1 + std::ranges::count_if(standings, [&](const Standing& other) { return other.merit > standing.merit; });
        placing.points = is_cooperative ? points_together : points_for(placing.place);
        member->points += placing.points;
    }
}

void Roster::clear_scores() {
    for (Member& member : members) {
        member.points = 0;
        member.placing.reset();
    }
}

Member* Roster::find(MemberId id) {
    const auto found = std::ranges::find(members, id, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

Member* Roster::find_by_key(net::PlayerKey key) {
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() ? nullptr : &*found;
}

std::size_t Roster::rank_of(const Member& member) const {
    return 1 + std::ranges::count_if(members, [&](const Member& other) { return other.points > member.points; });
}

}  // namespace yard::parties
