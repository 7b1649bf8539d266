#include "games/rc/sim/records.h"

#include <utility>

#include "engine/core/numerals.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

std::string time_text(int steps) {
    return clock_text(steps / steps_per_second) + printed(".%02d", steps % steps_per_second * 100 / steps_per_second);
}

RecordChange Records::offer(Mode mode, Best win) {
    if (!rules_of(mode).is_challenge() || win.steps <= 0 || win.score < 0) return RecordChange::None;
    return keep_best(bests_[std::to_underlying(mode)], win, &Best::beats);
}

const std::optional<Best>& Records::best(Mode mode) const { return bests_[std::to_underlying(mode)]; }

bool Records::is_open(Mode mode) const {
    const std::optional<Mode> key = rules_of(mode).opened_by;
    return !key || best(*key) || best(mode);
}

std::optional<Mode> Records::opened_by(Mode mode) {
    for (const Rules& rules : all_rules()) {
        if (rules.opened_by == mode) return rules.mode;
    }
    return std::nullopt;
}

}  // namespace yard::rc
