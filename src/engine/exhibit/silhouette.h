// silhouette.h: a coarse picture of one part's depth from one eye, for finding what is in front of it.
#pragma once

#include <span>
#include <vector>

#include "engine/scene/node.h"

namespace yard::exhibit {

/// Each call takes time in proportion to the triangles of the nodes, which must not be scaled or stretched.
class Silhouette {
public:
    /// The box holds the nodes.
    Silhouette(std::span<const Node> part, const Bounds& box, Vec3 eye);

    [[nodiscard]] bool is_covered_by(std::span<const Node> other) const;

private:
    /// Calls `visit(cell, depth)` for each cell of each triangle, until it returns true. Returns whether it did.
    bool scan(std::span<const Node> nodes, const auto& visit) const;

    Vec3 eye_;
    glm::mat3 to_grid_;          ///< Divided by its z, which is its depth, a point is then in cells from the middle.
    std::vector<float> depths_;  ///< 0 where the part is not.
};

}  // namespace yard::exhibit
