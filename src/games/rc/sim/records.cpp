#include "games/rc/sim/records.h"

#include <utility>

#include "engine/core/numerals.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

int hundredths_in(int steps) { return static_cast<int>(std::int64_t{steps} * 100 / steps_per_second); }

std::string hundredths_text(int hundredths) {
    return clock_text(hundredths / 100) + printed(".%02d", hundredths % 100);
}

std::string time_text(int steps) { return hundredths_text(hundredths_in(steps)); }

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
