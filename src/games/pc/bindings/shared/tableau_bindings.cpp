// What the PC's rules module and the viewer's both export.
#include "engine/bindings/js.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/tableau.h"

namespace yard::pc {
namespace {

using Lines = js::Typed<"string[]">;

js::Text code_in(const Tableau& tableau) { return js::text(tableau.code); }
void set_code(Tableau& tableau, const js::Text& code) { tableau.code = code.value.as<std::string>(); }

Lines lines_for(const Tableau& tableau) { return js::array_of(boot_lines(tableau.build())); }
Lines shipped_lines() { return js::array_of(boot_lines({})); }

}  // namespace

EMSCRIPTEN_BINDINGS(tableau) {
    js::declare<Lines>();

    emscripten::value_object<Tableau>("Tableau")
        .field("code", &code_in, &set_code)
        .field("fitted", &Tableau::fitted)
        .field("leftOut", &Tableau::left_out)
        .field("open", &Tableau::open)
        .field("glowing", &Tableau::glowing)
        .field("clashing", &Tableau::clashing)
        .field("held", &Tableau::held)
        .field("heldSlot", &Tableau::held_slot)
        .field("selected", &Tableau::selected)
        .field("heldSlotGlows", &Tableau::held_slot_glows)
        .field("isForgiving", &Tableau::is_forgiving)
        .field("isBenchWork", &Tableau::is_bench_work)
        .field("isFarSideWork", &Tableau::is_far_side_work)
        .field("hasPaste", &Tableau::has_paste)
        .field("isFrontFlipped", &Tableau::is_front_flipped)
        .field("isRearFlipped", &Tableau::is_rear_flipped)
        .field("isDiagnosis", &Tableau::is_diagnosis)
        .field("isPowered", &Tableau::is_powered)
        .field("refusals", &Tableau::refusals);
    emscripten::function("bootLinesOf(tableau)", &lines_for);
    emscripten::function("shippedBootLines", &shipped_lines);
}

}  // namespace yard::pc
