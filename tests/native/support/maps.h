// maps.h: small maps to build a test on.
#pragma once

#include <string>

#include "maps/map.h"

namespace yard::test {

/// A sedan at the origin facing +Z on a wide floor, with the target well out of the way.
inline maps::Map open_ground() {
    return {.id = "test",
            .name = "Test",
            .target = {{60, 60}, 3.4, 5.7},
            .surfaces = {{"ground", {0, -0.25, 0}, {200, 0.5, 200}, 0, "#92bb68", true, true}}};
}

inline void place(maps::Map& map, std::string_view asset, DVec3 position, double heading_degrees = 0) {
    map.objects.push_back(
        {"object-" + std::to_string(map.objects.size()), maps::find_asset(asset), position, heading_degrees});
}

inline void lay_road(maps::Map& map, std::string_view asset, DVec2 cell, int rotation_degrees = 0) {
    map.roads.push_back({"road-" + std::to_string(map.roads.size()), maps::find_asset(asset), cell, rotation_degrees});
}

inline void add_block(maps::Map& map, DVec3 centre, DVec3 size, bool solid = true, bool support = false) {
    map.surfaces.push_back(
        {"block-" + std::to_string(map.surfaces.size()), centre, size, 0, "#ffffff", solid, support});
}

}  // namespace yard::test
