#include "games/rc/sim/navigation/routes.h"

#include <functional>

namespace yard::rc {
namespace {

constexpr float unreached = std::numeric_limits<float>::max();
constexpr float goal_reach_m = 0.8f;

// What a metre costs, beside one of open floor.
constexpr std::array<float, NavGrid::max_clearance + 1> cost_by_clearance{5, 2.5f, 1.4f, 1};
constexpr float course_cost = 0.25f;  ///< Low enough that no short cut across the course pays.
constexpr float throwing_cost = 6;
constexpr float stopping_short_cost = 8;  ///< For a goal that is in too tight a place to get right under.

constexpr float drop_cost_m = 4;

}  // namespace

Routes::Routes(const NavGrid& grid, std::span<const Vec3> goals, Way way)
    : grid_(&grid), way_(way), costs_(grid.size(), unreached), next_(grid.size(), NavGrid::none) {
    for (const Vec3 goal : goals) {
        const std::optional<Vec3> ground = grid.ground_under(goal);
        if (!ground) continue;
        for (const NodeId node : grid.nodes_near(*ground, std::max(goal_reach_m, grid.cell_m()))) {
            const Vec3 miss = grid.node(node).point - *ground;
            if (miss.y > -goal_reach_m / 2) offer(node, stopping_short_cost * glm::length(miss), NavGrid::none);
        }
    }
}

void Routes::offer(NodeId node, float cost, NodeId next) {
    if (cost >= costs_[node]) return;
    costs_[node] = cost;
    next_[node] = next;
    frontier_.push_back({cost, node});
    std::ranges::push_heap(frontier_, std::greater(), &QueueEntry::cost);
}

float Routes::cost_of(const NavGrid::Link& link) const {
    const NavGrid::Node& node = grid_->node(link.from);
    const float cost = link.length_m * (node.throws ? throwing_cost : cost_by_clearance[node.clearance]);
    if (way_ == Way::AlongCourse && node.is_on_course) return cost * course_cost;
    return link.is_drop ? cost + drop_cost_m : cost;
}

bool Routes::has_route(NodeId node) {
    while (!frontier_.empty() && frontier_.front().cost < costs_[node]) {
        std::ranges::pop_heap(frontier_, std::greater(), &QueueEntry::cost);
        const QueueEntry entry = frontier_.back();
        frontier_.pop_back();
        if (entry.cost > costs_[entry.node]) continue;
        grid_->find_links_to(entry.node, links_);
        for (const NavGrid::Link& link : links_) offer(link.from, entry.cost + cost_of(link), entry.node);
    }
    return costs_[node] != unreached;
}

Routes::NodeId Routes::start_near(Vec3 ground) {
    NodeId nearest = NavGrid::none;
    float least_m = unreached;
    for (const NodeId node : grid_->nodes_near(ground, 2 * grid_->cell_m())) {
        const float gap_m = glm::distance(grid_->node(node).point, ground);
        if (gap_m >= least_m || !has_route(node)) continue;
        nearest = node;
        least_m = gap_m;
    }
    return nearest;
}

std::optional<Vec3> Routes::aim_from(Vec3 position, float look_ahead_m) {
    const std::optional<Vec3> ground = grid_->ground_under(position);
    const NodeId start = ground ? start_near(*ground) : NavGrid::none;
    if (!ground || start == NavGrid::none) return std::nullopt;

    // A straight line may pass no nearer to anything than the route itself does on the way there.
    std::vector<std::pair<NodeId, int>> ahead{{start, grid_->node(start).clearance}};
    for (float along_m = 0; along_m < look_ahead_m && next_[ahead.back().first] != NavGrid::none;) {
        const auto [node, min_clearance] = ahead.back();
        const NavGrid::Node& next = grid_->node(next_[node]);
        along_m += glm::distance(on_ground(grid_->node(node).point), on_ground(next.point));
        ahead.emplace_back(next_[node], std::min<int>(min_clearance, next.clearance));
    }
    while (ahead.size() > 1 && !grid_->is_straight_drive(*ground, start, ahead.back().first, ahead.back().second))
        ahead.pop_back();
    return grid_->node(ahead.back().first).point;
}

}  // namespace yard::rc
