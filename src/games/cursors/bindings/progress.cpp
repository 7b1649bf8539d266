// The rules of a player's completed levels, for the game and for an import.
#include "games/cursors/common/progress.h"

#include "engine/bindings/js.h"

namespace yard::cursors {

EMSCRIPTEN_BINDINGS(cursors_progress) {
    emscripten::function("cursorsMergeCompleted(mine, theirs)", js::adapt<merge_completed>);
    emscripten::function("cursorsLevelToPlay(completed, levelCount)", js::adapt<level_to_play>);
}

}  // namespace yard::cursors
