// A round's moves as data.
#include "games/pc/sim/round.h"

namespace yard::pc {
namespace {

Reply dispatch(Round& round, const Move& move) {
    using enum Action;
    switch (move.action) {
        case Pick: return move.target < part_count ? round.pick(static_cast<Part>(move.target)) : Reply{};
        case PutDown: return round.put_down();
        case NextStep: return round.next_step();
        case Hint: return round.hint();
        case PowerOn: return round.power_on();
        case Swap:
            if (move.target >= all_kinds.size() || move.option >= facts_of(all_kinds[move.target]).count) return {};
            return round.swap({all_kinds[move.target], move.option});
        case FlipFront: return round.flip(FanFront);
        case FlipRear: return round.flip(FanRear);
        case FitTheRest: return round.fit_the_rest();
        case Undo: return round.undo();
        case Inspect: return round.inspect();
        case Reseat: return round.treat(Remedy::Reseat);
        case Replace: return round.treat(Remedy::Replace);
        case TrySpare: return round.try_spare();
        default: return round.work(move);
    }
}

}  // namespace

Reply play(Round& round, const Move& move, const PartSet& held_by_others) {
    const std::optional<Part> before = round.chosen();
    Reply reply = dispatch(round, move);
    const std::optional<Part> after = round.chosen();
    if (!after || after == before || !held_by_others[*after]) return reply;
    round.choose(before);
    return {std::string(part_facts[*after].label) + ": someone else is holding that. Pick another part."};
}

}  // namespace yard::pc
