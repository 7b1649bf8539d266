// startup.h: what a machine does when it is switched on: how far it gets, and what can be seen and heard of that.
#pragma once

#include <vector>

#include "games/pc/sim/condition.h"

namespace yard::pc {

/// The firmware's lines show for this long before the stress test begins.
inline constexpr float post_s = 2.6f;

struct Startup {
    Halt halt = Halt::None;
    DebugLight light = DebugLight::None;
    std::string_view beeps;
    const char* symptom = "";      ///< Empty if nothing is amiss.
    std::optional<FaultId> fault;  ///< Behind the symptom, unless that comes of parts that do not suit each other.
};

/// The first thing to go wrong hides the rest. Parts that do not suit each other go wrong too.
[[nodiscard]] Startup startup_of(const Condition& condition);

/// What its screen says: ten lines if it gets to the end, and none if there is no picture.
[[nodiscard]] std::vector<std::string> boot_lines(const Condition& condition);

}  // namespace yard::pc
