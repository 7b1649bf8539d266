// road_network.h: how a map's road tiles lie against one another.
#pragma once

#include <string>
#include <vector>

#include "core/result.h"
#include "maps/map.h"

namespace yard::maps {

/// Fails if a road is off the map, or two share a cell or overlap.
[[nodiscard]] Result<void> check_road_placement(const Map& map);

/// A sentence for each pair of touching roads where a lane of one runs into the side of the other.
[[nodiscard]] std::vector<std::string> unconnected_lanes(const Map& map);

}  // namespace yard::maps
