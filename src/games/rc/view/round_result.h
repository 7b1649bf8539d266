// round_result.h: how a challenge or a contest ended, as its result screen shows it.
#pragma once

#include <string>

#include "games/rc/sim/livery.h"
#include "games/rc/sim/records.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

struct Figure {
    std::string name;
    std::string value;

    bool operator==(const Figure&) const = default;
};

struct RoundResult {
    std::string heading;
    /// A loss shows progress and no time, which would read as a quick win.
    std::vector<Figure> figures;
    bool is_won = false;       ///< Of a challenge.
    bool is_new_best = false;  ///< It beat an earlier win.
    std::optional<Mode> unlocked;
};

/// Of a round that has ended, given the records as they were before it.
[[nodiscard]] RoundResult result_of(const Round& round, const Records& records,
                                    const Liveries& liveries = numbered_liveries());

}  // namespace yard::rc
