// room.h: players working through the levels together. Messages go in and come out; it has no socket, clock or disk.
// The server runs one for each occupied room, and the browser runs one for solo practice. Use it from one thread.
#pragma once

#include <deque>

#include "games/cursors/sim/puzzle.h"
#include "games/cursors/sim/vote.h"

namespace yard::cursors {

struct Player {
    AccountId account = 0;
    std::string name;
    Colour colour = 0xffffff;
};

class Room {
public:
    /// The levels, of which there are at most 32, must outlive it. A number that is not one of theirs means the first.
    explicit Room(std::span<const Level> levels = built_in_levels(), std::uint32_t level = 1);

    /// The same bytes for as long as nothing that is kept has changed.
    [[nodiscard]] std::string save() const;
    /// For a new room. On failure it is left at the start of its level, with whatever else could be read.
    [[nodiscard]] Result<void> restore(std::string_view bytes);

    /// An account that is here already keeps its id and its cursor, but lets go of what it held.
    PlayerId join(const Player& player);
    void leave(PlayerId id);
    /// What a player is sent on joining, before any snapshot.
    [[nodiscard]] std::vector<ServerMessage> greeting_for(PlayerId id) const;

    /// One that makes no sense changes nothing.
    void receive(PlayerId id, const ClientMessage& message);
    /// One tick.
    void step();

    /// What has happened since the last call. Send it to everyone, in order and before the next snapshot.
    [[nodiscard]] std::vector<ServerMessage> take_messages();
    [[nodiscard]] Snapshot snapshot() const;

    /// Starts a level afresh, as a vote that passes does.
    void load(std::uint32_t next);
    void forget_completed_levels() { completed_levels_ = 0; }
    /// For the sandbox.
    void set_mass(std::size_t body, float mass);

    [[nodiscard]] std::uint32_t level() const { return puzzle_.geometry().level; }
    /// Level n is bit n - 1.
    [[nodiscard]] std::uint32_t completed_levels() const { return completed_levels_; }
    [[nodiscard]] std::size_t player_count() const { return seats_.size(); }

private:
    struct Seat {
        Player player;
        std::uint32_t last_heard = 0;
        std::deque<std::uint32_t> whistle_ticks;  ///< Those of the last second.
    };

    struct TimedWhistle : WhistleState {
        std::uint32_t tick;
    };

    struct PassedVote {
        Vote vote;
        std::uint32_t tick;
    };

    void handle(PlayerId id, const Move& move);
    void handle(PlayerId id, const Grab& grab);
    void handle(PlayerId id, const Release& release);
    void handle(PlayerId id, const Whistle& whistle);
    void handle(PlayerId id, const ProposeReset& proposal);
    void handle(PlayerId id, const ProposeLevel& proposal);
    void handle(PlayerId id, const CastVote& vote);
    void handle(PlayerId id, const SetCollision& setting);
    void handle(PlayerId id, const SetWrapping& setting);

    [[nodiscard]] Puzzle puzzle_of(std::uint32_t level, const PuzzleState& state) const;
    [[nodiscard]] Roster roster() const;
    void propose(PlayerId proposer, std::uint32_t level);
    void count_votes();
    void remove_idle_cursors();

    std::span<const Level> levels_;
    Puzzle puzzle_;
    Toggles toggles_;
    std::uint32_t completed_levels_ = 0;

    std::uint32_t tick_ = 0;
    std::map<PlayerId, Seat> seats_;
    std::optional<Vote> vote_;
    std::optional<PassedVote> last_passed_;
    std::deque<TimedWhistle> whistles_;
    std::uint32_t whistle_serial_ = 0;

    // However often these happen between two ticks, each is told once.
    bool has_new_roster_ = false;
    bool has_new_geometry_ = false;
    bool has_new_level_ = false;
    std::optional<VoteFailed> failed_vote_;
};

/// Whether a room was saved in a format, or on a level, that only a later release has. `level` is the number that is
/// kept beside the bytes.
[[nodiscard]] bool is_newer_save(std::uint32_t level, std::string_view bytes);

}  // namespace yard::cursors
