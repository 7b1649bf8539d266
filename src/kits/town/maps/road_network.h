// road_network.h: how a map's road tiles lie against one another.
#pragma once

#include <vector>

#include "engine/core/result.h"
#include "kits/town/maps/issue.h"
#include "kits/town/maps/map.h"

namespace yard::maps {

/// Whether two roads of the map share more ground than rounding explains.
[[nodiscard]] bool overlap(const Map& map, const Road& a, const Road& b);

/// Whether one of the road's lanes ends at this point of the map.
[[nodiscard]] bool has_lane_at(const Map& map, const Road& road, DVec2 point);

/// Fails if a road is off the map, or two share a cell or overlap.
[[nodiscard]] Result<void> check_road_placement(const Map& map);

/// One for each pair of touching roads where a lane of one runs into the side of the other.
[[nodiscard]] std::vector<Issue> unconnected_lanes(const Map& map);

}  // namespace yard::maps
