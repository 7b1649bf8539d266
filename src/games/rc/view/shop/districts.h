// districts.h: what is modelled in the shop's own axes, merged into one mesh for each cell of a grid.
#pragma once

#include "engine/geometry/modeller.h"
#include "engine/scene/node.h"

namespace yard::rc {

/// Each mesh is one draw in each view, and is culled and simplified as a whole. So a finer grid costs more draws and
/// fewer triangles.
class Districts {
public:
    explicit Districts(glm::ivec2 cells);

    /// The model that whatever stands here belongs in.
    [[nodiscard]] Modeller& at(Vec2 place);
    void add_to(std::vector<Node>& nodes, bool casts_shadow) const;

private:
    glm::ivec2 cells_;
    std::vector<Modeller> models_;
};

}  // namespace yard::rc
