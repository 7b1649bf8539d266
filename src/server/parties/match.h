// match.h: all that a party knows of a game. A game that parties can play fills in a Game in its online/ folder.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <vector>

#include "engine/net/room_game.h"
#include "server/checker/job.h"

namespace yard::parties {

/// Within a match, a player's key is their number in the party.
using MemberId = std::uint32_t;

inline constexpr std::size_t max_members = 16;

struct Standing {
    MemberId member = 0;
    std::optional<std::int64_t> merit;  ///< Once they have finished. More is better.
    std::string text;                   ///< Such as "912 points", or how far they have got.
    bool counts = true;                 ///< Otherwise there was nothing to finish, and it gives no placing.
};

/// One round's game. Whoever joins it and is no entrant only watches. It calls Outbox::save_soon() when the standings
/// change.
class Match : public net::RoomGame {
public:
    /// It will start in this many ticks, for a match whose players run ahead of the server.
    virtual void count_down(std::uint32_t /*ticks*/) {}
    /// The countdown is over. A match that is made from a save is told again.
    virtual void start() = 0;
    /// One for each entrant.
    [[nodiscard]] virtual std::vector<Standing> standings() const = 0;
    /// Whether someone who joins late becomes an entrant. The setup's list then grows, before they join.
    [[nodiscard]] virtual bool admits_latecomers() const { return false; }
    /// They have left the party or been removed from it, and so will never join again.
    virtual void retire(MemberId /*member*/) {}
    /// Whether a result is still being worked out, which the end of the round should wait for.
    [[nodiscard]] virtual bool is_judging() const { return false; }
};

struct Level {
    std::string id;
    std::string title;
    std::string source;  ///< For the game to load, in the server and in the players' pages.
    std::string option;  ///< Once it is played: the id of one of its game's options, if that has any.
};

struct Option {
    std::string id;
    std::string title;
};

using Verdict = std::future<checker::Checked<checker::JobResult>>;
/// Queues a job for the checker, and does not block.
using Check = std::function<Verdict(checker::Job job)>;

[[nodiscard]] inline bool is_ready(const Verdict& verdict) {
    return verdict.valid() && verdict.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// All but the save outlive the match.
struct MatchSetup {
    const Level& level;
    const std::vector<net::Player>& entrants;
    std::uint64_t seed;
    std::string_view save;  ///< Empty for a new match. One that cannot be read starts afresh.
    net::Outbox& outbox;
    const Check& check;
};

struct Game {
    std::string id;
    std::string name;
    std::string blurb;
    std::string page;  ///< Where it is played, from the site's root.
    /// In place of that, for a game whose levels need different pages.
    std::function<std::string(const Level&)> page_for;
    std::vector<Level> levels;
    /// What the leader chooses besides the level. The first is the default.
    std::string options_label;
    std::vector<Option> options;
    /// The game whose verifier loads a level that the leader brings. Empty if they cannot.
    std::string own_level_verifier;
    std::string library;  ///< The game whose published maps and drafts the leader can bring.
    bool is_cooperative = false;
    std::size_t max_entrants = max_members;  ///< The others watch, and take turns.
    std::chrono::seconds time_limit{};
    std::chrono::seconds last_call{};  ///< The most that is left once someone has finished.
    /// Once everyone has, to see the last car cross the line or a machine's first boot.
    std::chrono::seconds pause_after_finish{3};
    std::function<std::unique_ptr<Match>(const MatchSetup&)> start;
};

}  // namespace yard::parties
