// puzzle.h: one level being played: its bodies and wires, the cursors on them, and whether it is solved.
// It knows nothing of who the players are, or of votes and other levels.
#pragma once

#include "games/cursors/common/messages.h"
#include "games/cursors/sim/bodies.h"
#include "games/cursors/sim/level.h"

namespace yard::cursors {

/// The part of a puzzle that is saved.
struct PuzzleState {
    std::uint32_t cursors_needed = 2;  ///< To slide a heavy body, whose mass is set to match.
    bool is_complete = false;
    std::vector<Placement> bodies;
    std::vector<WireEnd> wire_ends;
};

/// As the level's file has it.
[[nodiscard]] PuzzleState initial_state(const Level& level, std::size_t players);

/// A cursor with the pointer that it follows.
struct PlayerCursor : CursorState {
    Vec2 pointer{0};
};

class Puzzle {
public:
    /// The state must have as many bodies and wire ends as the level. `geometry` is the level's, numbered.
    Puzzle(Geometry geometry, const PuzzleState& state);

    /// With the bodies where they are now.
    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] const std::vector<PlayerCursor>& cursors() const { return cursors_; }
    [[nodiscard]] bool has_cursor(PlayerId player) const;

    /// Gives the player a cursor if they have none.
    void point(PlayerId player, Vec2 pointer, Toggles toggles);
    /// Lets go of anything else. A target that there is not, or a wire end that is taken, changes nothing.
    void grab(PlayerId player, const Grab& grab, Toggles toggles);
    void release(PlayerId player);
    void remove_cursor(PlayerId player);

    /// Brings every body to rest, but ends no hold.
    void set_mass(std::size_t body, float mass);

    void step(Toggles toggles);

    /// From the time that it has stood solved for a second.
    [[nodiscard]] bool is_complete() const { return is_complete_; }
    [[nodiscard]] PuzzleState state() const;
    /// Fills in its own part.
    void describe(Snapshot& snapshot) const;

private:
    [[nodiscard]] PlayerCursor* cursor_of(PlayerId player);
    void update_position(PlayerCursor& cursor, Toggles toggles) const;
    void update_hold(PlayerCursor& cursor, Toggles toggles);
    void check_goals();

    Geometry geometry_;
    std::uint32_t cursors_needed_;
    Bodies bodies_;
    std::vector<WireEnd> wire_ends_;
    std::vector<PlayerCursor> cursors_;

    std::uint32_t solved_goals_ = 0;
    bool is_lit_ = false;
    int ticks_solved_ = 0;
    bool is_complete_;
};

}  // namespace yard::cursors
