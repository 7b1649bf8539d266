// ground_cover.h: grass, daisies, stones and lilies, wherever a track leaves room for them.
#pragma once

#include "engine/scene/node.h"
#include "games/rc/track/race_track.h"

namespace yard::rc::garden {

/// It is thickest beside the track, where the camera goes, and short there so as to hide no corner.
void add_ground_cover(std::vector<Node>& nodes, const RaceTrack& track);

}  // namespace yard::rc::garden
