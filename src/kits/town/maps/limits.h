// limits.h: the values that a map's fields may hold. A file and an edit in the builder are both held to them.
#pragma once

#include "engine/core/limits.h"
#include "kits/town/maps/map.h"

namespace yard::maps::limits {

using Range = NumberRange;

inline constexpr Range coordinate{-max_coordinate_m, max_coordinate_m};
inline constexpr Range heading{-360, 360};
inline constexpr Range cell{-100, 100, 0.25};
inline constexpr Range road_rotation{0, 270, 90};
inline constexpr Range mass{0.1, 10000};
inline constexpr Range surface_side{0.01, 500};
inline constexpr Range bay_side{0.1, 500};
inline constexpr Range zone_side{5, 500};
inline constexpr Range time_limit{1, 3600, 1};
inline constexpr Range penalty{0, 1000, 1};
inline constexpr Range campaign_order{0, 10000, 1};

}  // namespace yard::maps::limits
