// roster.h: who is in a party, who leads it, and their points.
#pragma once

#include <expected>

#include "server/parties/match.h"
#include "server/storage/basics.h"

namespace yard::parties {

/// Of the latest round.
struct Placing {
    std::uint32_t place = 0;  ///< From 1, and 0 for someone who did not finish.
    std::uint32_t points = 0;
    std::string text;
};

struct Member {
    net::PlayerKey key = 0;  ///< Never sent to anyone.
    MemberId id = 0;
    std::string name;
    Colour colour = 0;
    std::uint32_t points = 0;
    std::optional<Placing> placing;  ///< If they took part.
    std::optional<storage::Time> away_since;

    [[nodiscard]] bool is_away_for(std::chrono::seconds time, storage::Time now) const {
        return away_since && now - *away_since >= time;
    }
};

struct Roster {
    /// Long enough to load a page or to ride out a tunnel. After it nobody is waited for, and a leader is replaced.
    static constexpr std::chrono::seconds patience{30};
    static constexpr std::size_t max_removed = 256;

    /// Someone who is known keeps their name and their place.
    [[nodiscard]] std::expected<MemberId, net::CloseReason> join(const net::Player& player, storage::Time now);
    /// For good, unlike going away.
    void leave(MemberId id);
    /// Locks the party too, or they could come straight back as someone new.
    void remove(MemberId id);
    /// Gives the lead to whoever has been here longest, if the leader has gone. Returns whether it did.
    bool replace_absent_leader(storage::Time now);
    /// Who plays the next round. If not all can, those who sat the last one out come first.
    [[nodiscard]] std::vector<net::Player> entrants(std::size_t most, std::uint32_t round, storage::Time now) const;
    /// Adds a round's points.
    void score(const std::vector<Standing>& standings, bool is_cooperative);
    void clear_scores();

    /// Null if there is none.
    [[nodiscard]] Member* find(MemberId id);
    [[nodiscard]] Member* find_by_key(net::PlayerKey key);
    /// From 1. Those with the same points share one.
    [[nodiscard]] std::size_t rank_of(const Member& member) const;

    std::vector<Member> members;  ///< In the order in which they came.
    std::vector<net::PlayerKey> removed;
    MemberId leader = 0;
    MemberId last_id = 0;
    bool is_locked = false;
};

}  // namespace yard::parties
