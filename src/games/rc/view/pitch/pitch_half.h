// pitch_half.h: one team's half of the stadium. Each part is modelled for z > 0, and turned to its end.
#pragma once

#include "games/rc/view/venue_scene.h"

namespace yard::rc {

struct PitchHalf {
    Pose pose;
    Colour colour;
    std::string_view name;  ///< Over its goal, so that colour is not the only difference.
};

/// The mown stripes and the markings.
void lay_felt(std::vector<Node>& nodes, std::span<const PitchHalf> halves);
/// The boards, the nets and the goal.
void add_enclosure(VenueScene& scene, const PitchHalf& half);
/// Terraces of toy bricks, and the toys that watch from them.
void add_stands(std::vector<Node>& nodes, std::span<const PitchHalf> halves);
/// The masts, and the bunting between them.
void add_floodlights(VenueScene& scene, const PitchHalf& half);

}  // namespace yard::rc
