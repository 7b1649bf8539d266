// What an import needs to know of Cursors.
#include "engine/bindings/js.h"
#include "games/cursors/sim/level.h"

namespace yard::cursors {

EMSCRIPTEN_BINDINGS(cursors_saves) {
    emscripten::function("cursorsLevelCount", +[] { return static_cast<int>(built_in_levels().size()); });
}

}  // namespace yard::cursors
