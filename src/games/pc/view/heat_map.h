// heat_map.h: the colours that show how hot each part runs.
#pragma once

#include "engine/scene/scene.h"
#include "games/pc/sim/build.h"

namespace yard::pc {

/// Cool, warm and hot.
inline constexpr std::array<Colour, 3> heat_ramp{0x2b6cff, 0xffb020, 0xf02818};

/// By part. One that makes no heat is not dyed.
[[nodiscard]] std::vector<ColourOverlay> heat_overlays(const Build& build);

}  // namespace yard::pc
