// What the PC's rules module and the viewer's both export.
#include "engine/bindings/js.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/performance.h"

namespace yard::pc {
namespace {

using Lines = js::Typed<"string[]">;

js::Text code_in(const BenchViewState& view_state) { return js::text(view_state.code); }
void set_code(BenchViewState& view_state, const js::Text& code) { view_state.code = code.value.as<std::string>(); }

Lines lines_for(const BenchViewState& view_state) { return js::array_of(boot_lines(view_state.build())); }
Lines shipped_lines() { return js::array_of(boot_lines({})); }

}  // namespace

EMSCRIPTEN_BINDINGS(view_state) {
    js::declare<Lines>();

    emscripten::value_object<BenchViewState>("BenchViewState")
        .field("code", &code_in, &set_code)
        .field("fitted", &BenchViewState::fitted)
        .field("leftOut", &BenchViewState::left_out)
        .field("open", &BenchViewState::open)
        .field("glowing", &BenchViewState::glowing)
        .field("clashing", &BenchViewState::clashing)
        .field("held", &BenchViewState::held)
        .field("heldSlot", &BenchViewState::held_slot)
        .field("selected", &BenchViewState::selected)
        .field("heldSlotGlows", &BenchViewState::held_slot_glows)
        .field("isForgiving", &BenchViewState::is_forgiving)
        .field("isBenchWork", &BenchViewState::is_bench_work)
        .field("isFarSideWork", &BenchViewState::is_far_side_work)
        .field("hasPaste", &BenchViewState::has_paste)
        .field("isFrontFlipped", &BenchViewState::is_front_flipped)
        .field("isRearFlipped", &BenchViewState::is_rear_flipped)
        .field("isDiagnosis", &BenchViewState::is_diagnosis)
        .field("isPowered", &BenchViewState::is_powered)
        .field("refusals", &BenchViewState::refusals);
    emscripten::function("bootLinesOf(view_state)", &lines_for);
    emscripten::function("shippedBootLines", &shipped_lines);
}

}  // namespace yard::pc
