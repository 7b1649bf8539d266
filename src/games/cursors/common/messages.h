// messages.h: all that a client and a room say to each other. docs/cursors-protocol.md gives their bytes.
#pragma once

#include <variant>

#include "games/cursors/common/geometry.h"

namespace yard::cursors {

/// Raise it with any change to what a message holds or means. A client of another version is told to reload.
inline constexpr int protocol_version = 3;

/// Small, and used again once its player has left.
using PlayerId = std::uint32_t;

// From a client.

struct Move {
    Vec2 pointer{0};
};

struct Grab {
    Target target;
    Vec2 press{0};
};

struct Release {};

struct Whistle {
    Vec2 position{0};
};

struct ProposeReset {};

struct ProposeLevel {
    std::int32_t level = 0;
};

struct CastVote {
    bool is_yes = false;
};

struct SetCollision {
    bool is_on = false;
};

struct SetWrapping {
    bool is_on = false;
};

using ClientMessage =
    std::variant<Move, Grab, Release, Whistle, ProposeReset, ProposeLevel, CastVote, SetCollision, SetWrapping>;

// From a room.

struct Welcome {
    /// For someone who only watches. No player has it.
    static constexpr PlayerId watcher = 1000;

    PlayerId you = 0;
};

/// Someone who is connected, whether or not they have a cursor just now.
struct Member {
    PlayerId id = 0;
    std::string name;
    Colour colour = 0;
    bool operator==(const Member&) const = default;
};

struct Roster {
    std::vector<Member> members;
};

struct LevelLoaded {
    std::uint32_t level = 0;
};

struct CursorState {
    PlayerId player = 0;
    Vec2 position{0};
    std::optional<Target> held;
    /// The anchor and then each corner that the tether is wrapped round, in the frame of the held solid.
    std::vector<Vec2> tether;
    float pull = 0;
};

struct WireEnd {
    Vec2 position{0};
    std::optional<std::uint32_t> terminal;
};

struct WhistleState {
    std::uint32_t serial = 0;
    PlayerId player = 0;
    Colour colour = 0;
    Vec2 position{0};
    bool operator==(const WhistleState&) const = default;
};

enum class Ballot : std::uint8_t { Undecided, Yes, No };

struct VoteState {
    struct Voter {
        PlayerId player = 0;
        Ballot ballot = Ballot::Undecided;
    };

    std::uint32_t level = 0;  ///< To change to; 0 for a reset.
    std::uint32_t yes = 0;
    std::uint32_t no = 0;
    std::uint32_t needed = 0;
    std::uint32_t ticks_left = 0;
    std::vector<Voter> voters;  ///< Those who are still connected.
};

struct VoteFailed {
    std::uint32_t level = 0;  ///< 0 for a reset.
    std::uint32_t yes = 0;
    std::uint32_t no = 0;
    std::uint32_t needed = 0;
    bool has_timed_out = false;  ///< Otherwise too many said no.
    bool operator==(const VoteFailed&) const = default;
};

struct Toggles {
    bool cursors_collide = true;
    bool tethers_wrap = false;
    bool operator==(const Toggles&) const = default;
};

/// Each stands alone, so any number may be dropped.
struct Snapshot {
    std::uint32_t tick = 0;
    std::uint32_t level = 0;
    std::uint32_t level_count = 0;
    std::uint32_t completed_levels = 0;  ///< Level n is bit n - 1.
    std::uint32_t solved_goals = 0;      ///< A bit for each.
    Toggles toggles;
    bool is_lit = false;
    bool is_complete = false;
    bool is_unsaved = false;  ///< The server cannot write its saves just now.
    std::vector<CursorState> cursors;
    std::vector<Placement> bodies;
    std::vector<WireEnd> wire_ends;
    std::vector<WhistleState> whistles;
    std::optional<VoteState> vote;
};

/// Places are between the two, and all else is the later one's.
[[nodiscard]] Snapshot interpolate(const Snapshot& earlier, const Snapshot& later, float share);

using ServerMessage = std::variant<Welcome, Roster, Geometry, LevelLoaded, Snapshot, VoteFailed>;

}  // namespace yard::cursors
