// track_preview.h: a plan of a track for the library's cards.
#pragma once

#include "games/rc/track/race_track.h"

namespace yard::rc {

/// SVG, 3 wide by 2 high. It holds none of the track's text.
[[nodiscard]] std::string preview_of(const RaceTrack& race);

}  // namespace yard::rc
