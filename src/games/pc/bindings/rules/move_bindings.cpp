// The build game's moves. Modes, tiers, parts and kinds go by their indexes in the lists that the page is given.
#include "engine/bindings/js.h"
#include "engine/core/numerals.h"
#include "games/pc/sim/round.h"

namespace yard::pc {
namespace {

Reply pick(Round& round, int part) { return round.pick(static_cast<Part>(part)); }
Reply swap_part(Round& round, int kind, unsigned index) { return round.swap({static_cast<Kind>(kind), index}); }
Reply flip(Round& round, bool is_front) { return round.flip(is_front ? FanFront : FanRear); }
Reply reseat(Round& round) { return round.treat(Remedy::Reseat); }
Reply replace(Round& round) { return round.treat(Remedy::Replace); }
/// A score is rounded to the nearest second, so a clock that has stopped is too.
std::string clock_of(const Round& round) {
    return clock_text(static_cast<int>(round.seconds() + (round.outcome() ? 0.5 : 0)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_moves) {
    emscripten::class_<Round>("Round")
        .function("resume", js::adapt<&Round::resume>)
        .function("pick(part)", js::adapt<pick>)
        .function("putDown", js::adapt<&Round::put_down>)
        .function("place", js::adapt<&Round::place>)
        .function("placeIn(slot)", js::adapt<&Round::place_in>)
        .function("applyPaste", js::adapt<&Round::apply_paste>)
        .function("nextStep", js::adapt<&Round::next_step>)
        .function("hint", js::adapt<&Round::hint>)
        .function("powerOn", js::adapt<&Round::power_on>)
        .function("swap(kind, index)", js::adapt<swap_part>)
        .function("flip(isFront)", js::adapt<flip>)
        .function("fitTheRest", js::adapt<&Round::fit_the_rest>)
        .function("undo", js::adapt<&Round::undo>)
        .function("inspect", js::adapt<&Round::inspect>)
        .function("reseat", js::adapt<reseat>)
        .function("replace", js::adapt<replace>)
        .function("clock", &clock_of)
        .function("viewState", js::adapt<&Round::view_state>);
}

}  // namespace yard::pc
