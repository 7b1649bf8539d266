// own_venue.h: the one venue that a module of tracks holds.
#pragma once

#include "games/rc/track_view/venue_art.h"

namespace yard::rc {

/// Each module defines it.
[[nodiscard]] const VenueArt& own_art();

}  // namespace yard::rc
