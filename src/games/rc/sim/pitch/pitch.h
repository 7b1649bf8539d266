// pitch.h: a closed pitch for car football. It is centred on the origin and runs along Z, with its floor at y = 0.
#pragma once

#include "games/rc/sim/venue.h"

namespace yard::rc {
namespace pitch {

inline constexpr float width_m = 15;
inline constexpr float length_m = 24;  ///< From one goal line to the other.
inline constexpr float ceiling_m = 8;
/// Each corner is cut off this far along both its sides, so that the ball cannot stick in it.
inline constexpr float corner_m = 2.5f;
inline constexpr Vec3 goal_size{5, 2, 2};
/// A car's nose is low, so it would scoop a larger ball up and drive on under it.
inline constexpr float ball_diameter_m = 0.55f;

}  // namespace pitch

/// Its one loose thing is the ball. Even-numbered cars start at z < 0, and odd-numbered ones opposite them.
[[nodiscard]] Venue pitch_venue();

}  // namespace yard::rc
