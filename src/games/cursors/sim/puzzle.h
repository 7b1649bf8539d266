// puzzle.h: one level being played: its bodies and wires, the cursors on them, and whether it is solved.
// It knows nothing of who the players are, or of votes and other levels.
#pragma once

#include "games/cursors/common/messages.h"
#include "games/cursors/sim/bodies.h"
#include "games/cursors/sim/level.h"

namespace yard::cursors {

/// All of a puzzle that outlasts its players.
struct Arrangement {
    std::uint32_t crew = 2;  ///< How many cursors a heavy body is weighed to need.
    bool is_complete = false;
    std::vector<Placement> bodies;
    std::vector<WireEnd> wire_ends;
};

/// As the level's file has it.
[[nodiscard]] Arrangement first_arrangement(const Level& level, std::size_t players);

/// A cursor with the pointer that it follows.
struct Hand : CursorState {
    Vec2 pointer{0};
};

class Puzzle {
public:
    /// The arrangement must have as many bodies and wire ends as the level. `geometry` is the level's, numbered.
    Puzzle(Geometry geometry, const Arrangement& arrangement);

    /// With the bodies where they are now.
    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] const std::vector<Hand>& hands() const { return hands_; }
    [[nodiscard]] bool has_cursor(PlayerId player) const;

    /// Gives the player a cursor if they have none.
    void point(PlayerId player, Vec2 pointer, Toggles toggles);
    /// Lets go of anything else. A target that there is not, or a wire end that is taken, changes nothing.
    void grab(PlayerId player, const Grab& grab, Toggles toggles);
    void release(PlayerId player);
    void remove_cursor(PlayerId player);

    /// Brings every body to rest, but ends no hold.
    void reweigh(std::size_t body, float mass);

    void step(Toggles toggles);

    /// From the time that it has stood solved for a second.
    [[nodiscard]] bool is_complete() const { return is_complete_; }
    [[nodiscard]] Arrangement arrangement() const;
    /// Fills in its own part.
    void describe(Snapshot& snapshot) const;

private:
    [[nodiscard]] Hand* hand_of(PlayerId player);
    void settle(Hand& hand, Toggles toggles) const;
    void update_hold(Hand& hand, Toggles toggles);
    void judge();

    Geometry geometry_;
    std::uint32_t crew_;
    Bodies bodies_;
    std::vector<WireEnd> wire_ends_;
    std::vector<Hand> hands_;

    std::uint32_t solved_goals_ = 0;
    bool is_lit_ = false;
    int ticks_solved_ = 0;
    bool is_complete_;
};

}  // namespace yard::cursors
