// condition.h: a whole machine as it would run: its parts, how well they were fitted, and what is wrong with them.
#pragma once

#include "games/pc/sim/build.h"
#include "games/pc/sim/faults.h"

namespace yard::pc {

struct Condition {
    Build build;
    int paste = pea_of_paste;
    bool is_single_channel = false;  ///< Every stick is on the same path to the CPU.
    FaultSet faults;
};

/// Slots 1 and 2 share one channel, and 3 and 4 the other.
[[nodiscard]] inline bool is_single_channel(const PartSet& fitted) {
    return (fitted[Ram1] || fitted[Ram2]) != (fitted[Ram3] || fitted[Ram4]);
}

}  // namespace yard::pc
