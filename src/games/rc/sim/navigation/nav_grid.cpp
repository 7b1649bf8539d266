#include "games/rc/sim/navigation/nav_grid.h"

#include <cmath>

namespace yard::rc {
namespace {

constexpr float most_cells = 48'000;
constexpr float least_cell_m = 0.1f;
constexpr float highest_step_m = 0.05f;
constexpr float least_upright = 0.8f;  ///< The cosine of the steepest slope that is driven up.
constexpr float course_width_m = 3;
/// A racing line has few points, so between them it can be this far under the ground.
constexpr float racing_line_slack_m = 1.2f;

constexpr std::array<glm::ivec2, NavGrid::directions> offsets{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// Whether two surfaces meet between their nodes, in a crease or a low step.
bool meet(const NavGrid::Node& a, const NavGrid::Node& b) {
    const float gap_at_a = b.height_at(on_ground(a.point)) - a.point.y;
    const float gap_at_b = b.point.y - a.height_at(on_ground(b.point));
    return gap_at_a * gap_at_b <= 0 || std::min(std::abs(gap_at_a), std::abs(gap_at_b)) <= highest_step_m;
}

}  // namespace

NavGrid::NavGrid(const Venue& venue) : obstacles_(venue) {
    const Bounds area = venue.streets.value_or(obstacles_.bounds());
    const Vec2 plan = on_ground(area.size());
    corner_ = on_ground(area.min);
    cell_m_ = std::max(std::sqrt(plan.x * plan.y / most_cells), least_cell_m);
    cells_ = glm::ceil(plan / cell_m_);
    add_nodes(venue.floor_m + venue.headroom_m);
    for (Node& node : nodes_) {
        for (int direction = 0; direction < directions; ++direction) link(node, direction);
    }
    measure_clearance();
    mark_course(venue.racing_line);
}

void NavGrid::add_nodes(float highest_m) {
    for (int z = 0; z < cells_.y; ++z) {
        for (int x = 0; x < cells_.x; ++x) {
            first_in_cell_.push_back(static_cast<NodeId>(nodes_.size()));
            const Vec2 place = corner_ + (Vec2(x, z) + 0.5f) * cell_m_;
            for (const auto& [point, normal, surface] : obstacles_.tops_under(at_height(place, highest_m))) {
                const bool is_steep = normal.y < least_upright;
                nodes_.push_back({.point = point,
                                  .slope = is_steep ? Vec2(0) : on_ground(normal) / -normal.y,
                                  .cell = {x, z},
                                  .is_steep = is_steep,
                                  .throws = surface != Surface::Plain});
            }
        }
    }
    first_in_cell_.push_back(static_cast<NodeId>(nodes_.size()));
}

void NavGrid::link(Node& node, int direction) {
    node.links[direction] = none;
    const auto [first, end] = nodes_in(node.cell + offsets[direction]);
    for (NodeId id = first; id < end; ++id) {
        const Node& next = nodes_[id];
        const bool is_level = !node.is_steep && !next.is_steep && meet(node, next);
        const float straight_on_m = node.height_at(on_ground(next.point));
        if (!is_level && next.point.y >= straight_on_m) continue;
        const Vec3 lift = y_axis * ray_height_m(node, next);
        const Vec3 reached = is_level ? next.point : at_height(on_ground(next.point), straight_on_m);
        if (!obstacles_.is_clear(node.point + lift, reached + lift)) return;
        node.links[direction] = id;
        if (!is_level) node.drops |= 1U << direction;
        return;
    }
}

/// A straight line from node to node cuts the corner at the top of a ramp.
float NavGrid::ray_height_m(const Node& a, const Node& b) const {
    return Obstacles::clearance_m + std::max(glm::length(a.slope), glm::length(b.slope)) * cell_m_ / 2;
}

void NavGrid::measure_clearance() {
    for (int clearance = 1; clearance <= max_clearance; ++clearance) {
        const auto has_room = [&](NodeId id) { return id != none && nodes_[id].clearance >= clearance - 1; };
        for (Node& node : nodes_) {
            if (node.drops == 0 && std::ranges::all_of(node.links, has_room))
                node.clearance = static_cast<std::uint8_t>(clearance);
        }
    }
}

void NavGrid::mark_course(std::span<const Vec3> line) {
    for (std::size_t leg = 0; leg < line.size(); ++leg) {
        const Vec3 along = line[(leg + 1) % line.size()] - line[leg];
        const int parts = static_cast<int>(glm::length(along) / cell_m_) + 1;
        for (int part = 0; part < parts; ++part) {
            const Vec3 point = line[leg] + along * (static_cast<float>(part) / parts);
            for (const NodeId id : highest_around(point + y_axis * racing_line_slack_m, course_width_m / 2))
                nodes_[id].is_on_course = true;
        }
    }
}

glm::ivec2 NavGrid::cell_of(Vec2 place) const { return glm::floor((place - corner_) / cell_m_); }

std::pair<NavGrid::NodeId, NavGrid::NodeId> NavGrid::nodes_in(glm::ivec2 cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.x >= cells_.x || cell.y >= cells_.y) return {};
    const int index = cell.y * cells_.x + cell.x;
    return {first_in_cell_[index], first_in_cell_[index + 1]};
}

std::vector<NavGrid::NodeId> NavGrid::highest_around(Vec3 point, float reach_m) const {
    std::vector<NodeId> found;
    const glm::ivec2 low = cell_of(on_ground(point) - reach_m);
    const glm::ivec2 high = cell_of(on_ground(point) + reach_m);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            auto [id, end] = nodes_in({x, z});
            while (id < end && nodes_[id].point.y > point.y) ++id;
            if (id < end && glm::distance(on_ground(nodes_[id].point), on_ground(point)) <= reach_m)
                found.push_back(id);
        }
    }
    return found;
}

void NavGrid::find_links_to(NodeId id, std::vector<Link>& links) const {
    links.clear();
    for (int direction = 0; direction < directions; ++direction) {
        const auto [first, end] = nodes_in(nodes_[id].cell - offsets[direction]);
        for (NodeId from = first; from < end; ++from) {
            if (nodes_[from].links[direction] == id)
                links.push_back(
                    {from, glm::length(Vec2(offsets[direction])) * cell_m_, nodes_[from].is_drop(direction)});
        }
    }
}

std::optional<Vec3> NavGrid::ground_under(Vec3 point) const {
    const std::vector<Top> tops = obstacles_.tops_under(point);
    return tops.empty() ? std::nullopt : std::optional(tops.front().point);
}

std::vector<NavGrid::NodeId> NavGrid::nodes_near(Vec3 ground, float reach_m) const {
    std::vector<NodeId> found = highest_around(ground + y_axis * (reach_m / 3), reach_m);
    std::erase_if(found, [&](NodeId id) {
        const Node& node = nodes_[id];
        const Vec3 lift = y_axis * ray_height_m(node, node);
        const Vec3 over_node = at_height(on_ground(node.point), std::max(node.point.y, ground.y));
        return !obstacles_.is_clear(ground + lift, over_node + lift);
    });
    return found;
}

/// The links from `start` say which surface is underfoot, and rays test the car's own line, which is a little aside.
bool NavGrid::is_straight_drive(Vec3 ground, NodeId start, NodeId goal, int min_clearance) const {
    constexpr int parts_in_the_air = 4;
    const Vec2 end = on_ground(nodes_[goal].point);
    const int parts = static_cast<int>(2 * glm::distance(on_ground(nodes_[start].point), end) / cell_m_) + 1;
    NodeId at = start;
    NodeId underfoot = start;
    int airborne = 0;
    Vec3 last = ground + y_axis * ray_height_m(nodes_[start], nodes_[start]);
    for (int part = 1; part <= parts; ++part) {
        const float share = static_cast<float>(part) / parts;
        const Node& before = nodes_[at];
        const glm::ivec2 move = cell_of(glm::mix(on_ground(nodes_[start].point), end, share)) - before.cell;
        if (move != glm::ivec2(0)) {
            const auto direction = static_cast<int>(std::ranges::find(offsets, move) - offsets.begin());
            at = before.links[direction];
            if (at == none || nodes_[at].clearance < min_clearance) return false;
            if (before.is_drop(direction)) airborne = parts_in_the_air;
        }
        if (airborne == 0) {
            underfoot = at;
        } else {
            --airborne;
        }
        const Vec2 place = glm::mix(on_ground(ground), end, share);
        const Vec3 next =
            at_height(place, nodes_[underfoot].height_at(place) + ray_height_m(before, nodes_[underfoot]));
        // It has landed by now, so the ray starts afresh on the lower surface.
        last.y = std::min(last.y, next.y + cell_m_ / 2);
        if (!obstacles_.is_clear(last, next)) return false;
        last = next;
    }
    return at == goal;
}

}  // namespace yard::rc
