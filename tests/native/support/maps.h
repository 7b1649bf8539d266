// maps.h: small maps to build a test on.
#pragma once

#include <string>

#include "kits/town/maps/map.h"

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

/// Forty heaps of 49 cones, a metre up and well to the side of the spawn.
inline maps::Map with_dropped_heaps(maps::Map map) {
    for (int heap = 0; heap < 40; ++heap) {
        for (int cone = 0; cone < 49; ++cone) {
            const DVec2 at = 4.0 * DVec2(heap % 8, heap / 8) + 0.05 * DVec2(cone % 7, cone / 7);
            place(map, "cone", {10 + at.x, 1, at.y});
        }
    }
    return map;
}

inline void lay_road(maps::Map& map, std::string_view asset, DVec2 cell, int rotation_degrees = 0) {
    map.roads.push_back({"road-" + std::to_string(map.roads.size()), maps::find_asset(asset), cell, rotation_degrees});
}

inline void add_block(maps::Map& map, DVec3 centre, DVec3 size, bool solid = true, bool support = false) {
    map.surfaces.push_back(
        {"block-" + std::to_string(map.surfaces.size()), centre, size, 0, "#ffffff", solid, support});
}

}  // namespace yard::test
