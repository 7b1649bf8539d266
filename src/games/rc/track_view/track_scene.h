// track_scene.h: a track, its props and its venue, as they are drawn in play.
#pragma once

#include "games/rc/track/race_track.h"
#include "games/rc/track_view/venue_art.h"

namespace yard::rc {

/// The art must be that of the track's venue.
[[nodiscard]] VenueScene track_scene(const RaceTrack& race_track, const VenueArt& art);

}  // namespace yard::rc
