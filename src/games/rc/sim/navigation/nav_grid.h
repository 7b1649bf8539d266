// nav_grid.h: where in a venue a car can drive, as a grid with a node on each surface of each cell: the floor under a
// table and its top are both there, and ramps join them. It takes some milliseconds and megabytes to make.
#pragma once

#include "games/rc/sim/navigation/obstacles.h"

namespace yard::rc {

class NavGrid {
public:
    using NodeId = std::int32_t;
    static constexpr NodeId none = -1;
    static constexpr int directions = 8;
    static constexpr int max_clearance = 3;

    struct Node {
        Vec3 point;
        Vec2 slope;  ///< The rise for a metre along X and along Z.
        glm::ivec2 cell;
        std::array<NodeId, directions> links;  ///< Where driving one cell each way leads.
        std::uint8_t drops = 0;                ///< A bit for each link that goes over an edge, and so only one way.
        std::uint8_t clearance = 0;            ///< Cells to the nearest wall or edge, up to `max_clearance`.
        bool is_steep = false;                 ///< A car can only slide off it.
        bool throws = false;                   ///< It bounces, flips or rolls a car.
        bool is_on_course = false;             ///< It is by the racing line.

        [[nodiscard]] float height_at(Vec2 place) const { return point.y + glm::dot(slope, place - on_ground(point)); }
        [[nodiscard]] bool is_drop(int direction) const { return ((drops >> direction) & 1) != 0; }
    };

    struct Link {
        NodeId from;
        float length_m;
        bool is_drop;
    };

    explicit NavGrid(const Venue& venue);

    [[nodiscard]] const Node& node(NodeId id) const { return nodes_[id]; }
    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    [[nodiscard]] float cell_m() const { return cell_m_; }
    /// Replaces what the list holds.
    void find_links_to(NodeId id, std::vector<Link>& links) const;

    /// The surface under a point, if there is one.
    [[nodiscard]] std::optional<Vec3> ground_under(Vec3 point) const;
    /// Those with nothing between them and that place on the ground.
    [[nodiscard]] std::vector<NodeId> nodes_near(Vec3 ground, float reach_m) const;
    /// Whether a car at that place, by `start`, gets to `goal` without steering and with this much room all the way.
    [[nodiscard]] bool is_straight_drive(Vec3 ground, NodeId start, NodeId goal, int min_clearance) const;

private:
    void add_nodes(float highest_m);
    void link(Node& node, int direction);
    void measure_clearance();
    void mark_course(std::span<const Vec3> line);

    [[nodiscard]] glm::ivec2 cell_of(Vec2 place) const;
    /// The first and one past the last, from the top down.
    [[nodiscard]] std::pair<NodeId, NodeId> nodes_in(glm::ivec2 cell) const;
    /// Of each cell within reach, the highest node that is no higher than the point.
    [[nodiscard]] std::vector<NodeId> highest_around(Vec3 point, float reach_m) const;
    [[nodiscard]] float ray_height_m(const Node& a, const Node& b) const;

    Obstacles obstacles_;
    Vec2 corner_;
    float cell_m_;
    glm::ivec2 cells_;
    std::vector<Node> nodes_;
    std::vector<NodeId> first_in_cell_;
};

}  // namespace yard::rc
