// playing.h: a round, and a player who does as it says.
#pragma once

#include "games/pc/sim/round.h"

namespace yard::pc {

inline Round round_of(Mode mode, Tier tier = Tier::Normal, std::uint64_t seed = 1) {
    Round round({}, seed);
    round.set_mode(mode);
    round.set_tier(tier);
    return round;
}

inline Reply fit(Round& round, Part part) {
    if (round.chosen() != part) round.pick(part);
    return round.place();
}

/// Up to this step, and not including it.
inline void build_until(Round& round, Step last = Step::PowerOn) {
    for (auto step = round.bench().current_step(); step && step != last; step = round.bench().current_step()) {
        round.apply_paste();
        if (fit(round, facts_of(*step).part).cue != Cue::Seated) return;
    }
}

inline void swap_to(Round& round, const Picks& picks) {
    for (const Kind kind : all_kinds) round.swap({kind, picks[kind]});
}

}  // namespace yard::pc
