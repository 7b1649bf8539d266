// checkpoints.h: where a lap is checked.
#pragma once

#include "games/rc/track/layout.h"

namespace yard::rc {

/// The author's, less any that a shortcut goes round or that crowd another; then more, wherever those are far apart;
/// and last the finish.
[[nodiscard]] std::vector<std::uint32_t> place_checkpoints(const TrackLayout& layout, const Track& track);

}  // namespace yard::rc
