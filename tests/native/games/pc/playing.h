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

/// Any move at all, with a leaning toward the cooler and the memory, which change what else can be done.
inline void do_something(Round& round, Random& random) {
    const Kind kind = all_kinds[random.below(2) == 0 ? random.below(all_kinds.size()) : 3 + random.below(2)];
    switch (random.below(12)) {
        case 0:
        case 1: round.swap({kind, random.below(facts_of(kind).count)}); break;
        case 2: round.apply_paste(); break;
        case 3: round.flip(random.below(2) == 0 ? FanFront : FanRear); break;
        case 4: round.place_in(random.below(slot_count)); break;
        case 5: round.treat(random.below(2) == 0 ? Remedy::Reseat : Remedy::Replace); break;
        case 6:
            random.below(4) == 0 ? round.fit_the_rest() : round.pick(static_cast<Part>(random.below(part_count)));
            break;
        default: fit(round, static_cast<Part>(random.below(part_count)));
    }
}

}  // namespace yard::pc
