// screens.h: paints what the monitor shows.
#pragma once

#include "engine/geometry/mesh.h"
#include "games/pc/sim/power_sequence.h"

namespace yard::pc {

/// The moment of the stress test's scene that is on show. A slow machine holds each for longer.
[[nodiscard]] float scene_seconds(const Activity& activity);

/// Sixteen wide by nine high.
[[nodiscard]] std::shared_ptr<const Texture> paint_screen(const PowerSequence& sequence, const Activity& activity);

}  // namespace yard::pc
