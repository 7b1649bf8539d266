// road_brush.h: turns a drag across the road grid into straights, bends and junctions that join up.
#pragma once

#include "games/park/editor/item.h"

namespace yard::park::editor {

/// Cells of the road grid, each beside the one before.
class Route {
public:
    Route(DVec2 start, const maps::Map& map);

    /// Follows the pointer. Going back over the last cell takes it off again.
    void reach(DVec2 point, const maps::Map& map);

    [[nodiscard]] std::span<const glm::ivec2> cells() const { return cells_; }

private:
    std::vector<glm::ivec2> cells_;
};

/// The tiles to add, and those to put in the place of the map's own so that the route joins them.
/// It leaves alone the roads in `spared`, and any that it has no tile to stand in for, such as a roundabout.
[[nodiscard]] Items tiles_along(const Route& route, const maps::Map& map, const Ids& spared);

}  // namespace yard::park::editor
