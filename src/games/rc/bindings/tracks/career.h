// career.h: Embind declares a class in one place, so the tracks' file takes this.
#pragma once

#include "engine/bindings/js.h"
#include "games/rc/racing/track_game.h"

namespace yard::rc {

void bind_career(const emscripten::class_<TrackGame>& race);

}  // namespace yard::rc
