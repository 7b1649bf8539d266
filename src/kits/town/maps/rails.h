// rails.h: the (x, z) centre lines of the guard rails. Colliders and models are both made from them.
#pragma once

#include <vector>

#include "engine/geometry/outline.h"

namespace yard::maps::rails {

using Lines = std::vector<Outline>;

inline constexpr float roundabout_radius_m = 7;  ///< Of the outside of the ring.

Lines straight();
Lines half();
Lines side();
Lines side_entry();
Lines side_exit();
Lines bend();
Lines bend_square();
Lines junction();
Lines crossroads();
Lines end();
Lines end_round();
Lines driveway_single();
Lines driveway_double();
Lines square();
Lines curve();
Lines curve_junction();
Lines roundabout();
Lines split();

}  // namespace yard::maps::rails
