// state.h: what the page reads from a game. Embind declares a class in one place, so the commands' file takes these.
#pragma once

#include "engine/bindings/js.h"
#include "games/rc/view/game.h"

namespace yard::rc {

void bind_state(const emscripten::class_<Game>& game);
void bind_probe(const emscripten::class_<Game>& game);

}  // namespace yard::rc
