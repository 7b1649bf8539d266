#include "town.h"

#include <cmath>

namespace yard::bench {

maps::Map town_of(int items) {
    constexpr int cells_apart = 3;  // The widest road tile takes that many.
    const int side = static_cast<int>(std::ceil(std::sqrt(items)));
    const double width_m = std::min(side * cells_apart * maps::cell_size_m, 500.0);
    maps::Map map{.id = "town", .name = "Town", .spawn_position = {7.5, 0, 7.5}, .target = {{7.5, 60}, 3.4, 5.7}};
    map.surfaces.push_back({"ground", {0, -0.25, 0}, {width_m, 0.5, width_m}, 0, "#92bb68", true, true});
    for (int index = 1; index < items; ++index) {
        const maps::Asset& asset = maps::catalogue()[index % maps::catalogue().size()];
        const DVec2 cell(cells_apart * (glm::ivec2(index % side, index / side) - side / 2));
        if (asset.category == maps::Category::Roads) {
            map.roads.push_back({std::to_string(index), &asset, cell});
        } else {
            map.objects.push_back({std::to_string(index), &asset, at_height(cell * maps::cell_size_m, 0)});
        }
    }
    return map;
}

}  // namespace yard::bench
