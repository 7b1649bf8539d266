// reachability.h: where the middle of the car could get to if it could turn on the spot. That is more than it really
// can, so it both guides the search and proves when there is nothing to search for.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "games/park/sim/clearance_grid.h"
#include "games/park/solver/budget.h"

namespace yard::park {

class Reachability {
public:
    static constexpr float never = std::numeric_limits<float>::max();

    /// Covers `extent_m` on each side of `middle`. The car is a disc of `radius_m`. If the budget runs out, the things
    /// that are left block nothing.
    Reachability(std::span<const OrientedRect> things, float radius_m, Vec2 start, Vec2 middle, Vec2 extent_m,
                 Budget& budget);

    /// The length of the shortest way from the start.
    [[nodiscard]] float distance_to(Vec2 point) const;

    /// Whether some point of the area can be reached.
    [[nodiscard]] bool touches(const OrientedRect& area) const;

    /// For an area that cannot be reached: the place where the way is blocked. There is none if a way might lead
    /// round, outside what is covered.
    [[nodiscard]] std::optional<Vec2> blockage_before(const OrientedRect& area) const;

private:
    struct Flood {
        std::vector<float> distances;
        std::vector<int> came_from;
    };

    /// Blocked cells are passed at `toll` a metre of depth, or not at all if it is 0.
    [[nodiscard]] Flood flood(std::span<const int> starts, float toll) const;
    [[nodiscard]] std::vector<int> cells_in(const OrientedRect& area) const;
    [[nodiscard]] bool reaches_the_edge(const Flood& flooded) const;

    Grid grid_;
    std::vector<float> depths_;  ///< How far inside something the disc must be, anywhere in the cell.
    int start_;
    Flood from_start_;
};

}  // namespace yard::park
