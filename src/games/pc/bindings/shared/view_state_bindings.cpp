// What the viewer's module needs of the PC's rules.
#include "engine/bindings/js.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

js::Array<js::Text> shipped_lines() { return js::array_of(boot_lines({})); }

}  // namespace

EMSCRIPTEN_BINDINGS(view_state) { emscripten::function("shippedBootLines", js::adapt<shipped_lines>); }

}  // namespace yard::pc
