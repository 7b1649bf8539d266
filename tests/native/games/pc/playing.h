// playing.h: a round, and a player who does as it says.
#pragma once

#include "games/pc/sim/prompts.h"
#include "games/pc/sim/round.h"

namespace yard::pc {

inline Round round_of(Mode mode, Tier tier = Tier::Normal, std::uint64_t seed = 1) {
    Round round({}, seed);
    round.set_mode(mode);
    round.set_tier(tier);
    return round;
}

/// Presses the first button for as long as the part is in hand or loose. Gives what placing it gave.
inline Reply fit(Round& round, Part part) {
    if (round.chosen() != part) round.pick(part);
    if (round.chosen() != part || !round.is_building()) return {};
    if (part == FanRear && round.bench().fitting().is_rear_fan_unturned) round.work({Action::Turn, FanRear});
    Reply placed;
    for (Choices choices; (choices = choices_at(round.bench(), round.chosen())).count_of_progress > 0;) {
        const Move move = choices.all.front().move;
        if (!round.chosen() && move.action != Action::Fasten) break;
        const Reply reply = round.work(move);
        if (move.action == Action::Place) placed = reply;
        if (!reply.is_work()) break;
    }
    return placed;
}

/// Up to this step, and not including it.
inline void build_until(Round& round, Step last = Step::PowerOn) {
    for (auto step = round.bench().current_step(); step && step != last; step = round.bench().current_step()) {
        const Part part = facts_of(*step).part;
        if (!(round.bench().fitting().loose[part] ? round.work({Action::Fasten, part}) : fit(round, part)).is_work())
            return;
    }
}

inline void swap_to(Round& round, const Picks& picks) {
    for (const Kind kind : all_kinds) round.swap({kind, picks[kind]});
}

/// Any move at all, with a leaning toward the cooler and the memory, which change what else can be done.
inline void do_something(Round& round, Random& random) {
    const Kind kind = all_kinds[random.below(2) == 0 ? random.below(all_kinds.size()) : 3 + random.below(2)];
    const std::uint32_t part = random.below(part_count);
    switch (random.below(16)) {
        case 0:
        case 1: round.swap({kind, random.below(facts_of(kind).count)}); break;
        case 2: round.work({Action::ApplyPaste}); break;
        case 3: round.flip(random.below(2) == 0 ? FanFront : FanRear); break;
        case 4: round.work({Action::PlaceIn, random.below(slot_count)}); break;
        case 5: round.treat(random.below(2) == 0 ? Remedy::Reseat : Remedy::Replace); break;
        case 6:
            random.below(4) == 0 ? round.fit_the_rest() : round.pick(static_cast<Part>(random.below(part_count)));
            break;
        case 7: round.work({Action::Place}); break;
        case 8:
            round.work(
                {std::array{Action::Turn, Action::Fasten, Action::Clean, Action::TakeOut}[random.below(4)], part});
            break;
        case 9: round.work({Action::Plug, random.below(lead_count), random.below(lead_count)}); break;
        case 10: round.work({Action::LiftLever}); break;
        default: fit(round, static_cast<Part>(random.below(part_count)));
    }
}

}  // namespace yard::pc
