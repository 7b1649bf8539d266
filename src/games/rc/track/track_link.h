// track_link.h: a whole track in the few bytes that a link can carry. Any change here breaks links that have been sent.
#pragma once

#include "engine/core/result.h"
#include "games/rc/track/track.h"

namespace yard::rc {

/// The track must be rounded, and within its limits.
[[nodiscard]] std::string pack_track(const Track& track);
/// What it gives is both.
[[nodiscard]] Result<Track> unpack_track(std::string_view bytes);

}  // namespace yard::rc
