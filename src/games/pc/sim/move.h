// move.h: whatever a player can do within a round, as plain data that can be sent.
#pragma once

#include "games/pc/sim/round.h"

namespace yard::pc {

enum class Action : std::uint8_t {
    Pick,  ///< The target is a part.
    PutDown,
    Place,
    PlaceIn,  ///< A slot.
    ApplyPaste,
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
};

struct Move {
    Action action = Action::PutDown;
    std::uint32_t target = 0;
    std::uint32_t option = 0;
};

/// One whose target does not exist does nothing. The parts in `held_by_others` cannot be picked up.
Reply play(Round& round, const Move& move, const PartSet& held_by_others = {});

}  // namespace yard::pc
