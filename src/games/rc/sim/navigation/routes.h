// routes.h: the best way from anywhere on a grid to the nearest of some goals. It is Dijkstra's search outward from the
// goals, which goes only as far as it has been asked about.
#pragma once

#include "games/rc/sim/navigation/nav_grid.h"

namespace yard::rc {

class Routes {
public:
    enum class Way : std::uint8_t { Shortest, AlongCourse };

    /// The grid must outlive it. A goal floats over the place to drive to.
    Routes(const NavGrid& grid, std::span<const Vec3> goals, Way way);

    /// The furthest place on the route, up to that far along it, that a car at `position` can drive straight to.
    /// Nothing if there is no route.
    [[nodiscard]] std::optional<Vec3> aim_from(Vec3 position, float look_ahead_m);

private:
    using NodeId = NavGrid::NodeId;

    struct QueueEntry {
        float cost;
        NodeId node;
    };

    void offer(NodeId node, float cost, NodeId next);
    [[nodiscard]] bool has_route(NodeId node);
    [[nodiscard]] float cost_of(const NavGrid::Link& link) const;
    [[nodiscard]] NodeId start_near(Vec3 ground);

    const NavGrid* grid_;
    Way way_;
    std::vector<float> costs_;
    std::vector<NodeId> next_;
    std::vector<QueueEntry> frontier_;  ///< A heap, with the cheapest on top.
    std::vector<NavGrid::Link> links_;
};

}  // namespace yard::rc
