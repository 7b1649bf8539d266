// The build game's moves. Modes, tiers, parts and kinds go by their indexes in the lists that the page is given.
#include "engine/bindings/js.h"
#include "engine/bindings/names.h"
#include "engine/core/numerals.h"
#include "games/pc/sim/round.h"

namespace yard::pc {
namespace {

using CueName = js::Typed<"'none' | 'picked' | 'seated' | 'refused' | 'beeped' | 'booted'">;

js::Text text_of(const Reply& reply) { return js::text(reply.text); }
js::Text beeps_of(const Reply& reply) { return js::text(reply.beeps); }
CueName cue_of(const Reply& reply) { return js::name_in<CueName>(reply.cue); }

Reply pick(Round& round, int part) { return round.pick(static_cast<Part>(part)); }
Reply swap_part(Round& round, int kind, unsigned index) { return round.swap({static_cast<Kind>(kind), index}); }
Reply flip(Round& round, bool is_front) { return round.flip(is_front ? FanFront : FanRear); }
Reply reseat(Round& round) { return round.treat(Remedy::Reseat); }
Reply replace(Round& round) { return round.treat(Remedy::Replace); }
/// A score is rounded to the nearest second, so a clock that has stopped is too.
js::Text clock_of(const Round& round) {
    return js::text(clock_text(static_cast<int>(round.seconds() + (round.outcome() ? 0.5 : 0))));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_moves) {
    js::declare<js::Text, CueName>();

    emscripten::value_object<Reply>("Reply")
        .field("text", &text_of, &js::never_set<Reply, js::Text>)
        .field("cue", &cue_of, &js::never_set<Reply, CueName>)
        .field("beeps", &beeps_of, &js::never_set<Reply, js::Text>);
    emscripten::class_<Round>("Round")
        .function("resume", &Round::resume)
        .function("pick(part)", &pick)
        .function("putDown", &Round::put_down)
        .function("place", &Round::place)
        .function("placeIn(slot)", &Round::place_in)
        .function("applyPaste", &Round::apply_paste)
        .function("nextStep", &Round::next_step)
        .function("hint", &Round::hint)
        .function("powerOn", &Round::power_on)
        .function("swap(kind, index)", &swap_part)
        .function("flip(isFront)", &flip)
        .function("fitTheRest", &Round::fit_the_rest)
        .function("undo", &Round::undo)
        .function("inspect", &Round::inspect)
        .function("reseat", &reseat)
        .function("replace", &replace)
        .function("clock", &clock_of)
        .function("viewState", &Round::view_state);
}

}  // namespace yard::pc
