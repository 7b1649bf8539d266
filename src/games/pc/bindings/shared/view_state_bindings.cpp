// What the PC's rules module and the viewer's both export.
#include "engine/bindings/js.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

js::Array<js::Text> lines_for(const BenchViewState& view_state) {
    return js::array_of(boot_lines(view_state.condition()));
}
js::Array<js::Text> shipped_lines() { return js::array_of(boot_lines({})); }

}  // namespace

EMSCRIPTEN_BINDINGS(view_state) {
    emscripten::function("bootLinesOf(viewState)", js::adapt<lines_for>);
    emscripten::function("shippedBootLines", js::adapt<shipped_lines>);
}

}  // namespace yard::pc
