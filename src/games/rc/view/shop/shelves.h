// shelves.h: the shop's shelving, fully stocked.
#pragma once

#include "engine/core/random.h"
#include "engine/scene/scene.h"
#include "games/rc/sim/shop/fixtures.h"
#include "games/rc/view/shop/decal_painter.h"

namespace yard::rc {

/// Each method returns the carcass in the fixture's own axes, and adds a node for every row of goods.
/// Upper tiers hold larger toys, which read from across the shop and take fewer triangles to fill.
class Shelves {
public:
    explicit Shelves(std::vector<Node>& nodes);

    [[nodiscard]] Modeller gondola(const Fixture& shelf);
    [[nodiscard]] Modeller wall_unit(const Fixture& shelf);

private:
    /// Tiers of rows from the side's origin up, at about this scale and between uprights. Returns their height.
    float stock(Modeller& carcass, const Fixture& shelf, const Side& side, int tiers, float scale);

    std::vector<Node>* nodes_;
    std::vector<MeshHandle> rows_;
    Random random_{17};
    std::size_t next_row_ = 0;
    std::size_t next_department_ = 0;
};

}  // namespace yard::rc
