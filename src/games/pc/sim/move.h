// move.h: whatever a player can do at a bench, as plain data that can be sent, and what comes of it.
#pragma once

#include <cstdint>
#include <string>

namespace yard::pc {

enum class Action : std::uint8_t {
    Pick,  ///< The target is a part.
    PutDown,
    Place,
    PlaceIn,     ///< A slot.
    ApplyPaste,  ///< So many tenths of a pea, or 0 for a whole one.
    NextStep,
    Hint,
    PowerOn,
    Swap,  ///< A kind, and the option is the one of that kind to take.
    FlipFront,
    FlipRear,
    FitTheRest,
    Undo,
    Inspect,
    Reseat,
    Replace,
    LiftLever,
    Turn,     ///< A part: a fan round, or the CPU by a quarter.
    Fasten,   ///< A part, with the motion that it needs next.
    Plug,     ///< A lead, and the option is a connector.
    Clean,    ///< A part: of its dust, or of what has snagged it.
    TakeOut,  ///< A part, with the others of its kind.
    TrySpare,
};
inline constexpr Action last_action = Action::TrySpare;

struct Move {
    Action action = Action::PutDown;
    std::uint32_t target = 0;
    std::uint32_t option = 0;

    bool operator==(const Move&) const = default;
};

enum class Cue : std::uint8_t {
    None,
    Picked,
    Seated,
    Refused,  ///< A mistake.
    Beeped,
    Booted,
    Blocked,  ///< Something small has to be done first, which is no mistake.
    Levered,
    Turned,
    Snapped,
    Tilted,
    Screwed,
    Squeezed,
    Plugged,
    Cleaned,
    Removed,
    Flipped,  ///< A fan.
    Shut,     ///< A panel.
};
inline constexpr Cue last_cue = Cue::Shut;

struct Reply {
    std::string text;  ///< Empty if the move did nothing.
    Cue cue = Cue::None;
    std::string beeps;  ///< For Beeped: S and L, with a space between one fault's and the next.

    /// Whether a hand has changed the machine.
    [[nodiscard]] bool is_work() const { return cue == Cue::Seated || cue > Cue::Blocked; }
};

}  // namespace yard::pc
