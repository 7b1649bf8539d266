#include "games/park/solver/reachability.h"

#include <array>
#include <queue>

namespace yard::park {
namespace {

constexpr float min_cell_m = 0.25f;
constexpr float max_cells_across = 700;
constexpr float half_diagonal = 0.7072f;
constexpr std::array<glm::ivec2, 8> neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

}  // namespace

Reachability::Reachability(std::span<const OrientedRect> things, float radius_m, Vec2 start, Vec2 middle, Vec2 extent_m,
                           Budget& budget)
    : grid_(middle, extent_m, min_cell_m, max_cells_across), depths_(grid_.count()), start_(grid_.cell_at(start)) {
    for (const OrientedRect& thing : things) {
        if (budget.is_spent()) break;
        const Vec2 reach =
            glm::abs(thing.nose) * thing.half.y + glm::abs(left_of(thing.nose)) * thing.half.x + radius_m;
        grid_.for_each_near(thing.centre, reach, [&](int cell) {
            budget.charge_grid_cells(1);
            const float depth = radius_m - half_diagonal * grid_.cell_m - thing.distance_to(grid_.centre_of(cell));
            depths_[cell] = std::max(depths_[cell], depth);
        });
    }
    from_start_ = flood(std::array{start_}, 0);
}

float Reachability::distance_to(Vec2 point) const {
    const int cell = grid_.cell_at(point);
    return grid_.is_at_edge(cell) ? never : from_start_.distances[cell];
}

bool Reachability::touches(const OrientedRect& area) const {
    return std::ranges::any_of(cells_in(area), [this](int cell) { return from_start_.distances[cell] != never; });
}

std::optional<Vec2> Reachability::blockage_before(const OrientedRect& area) const {
    const std::vector<int> goals = cells_in(area);
    if (reaches_the_edge(from_start_) && reaches_the_edge(flood(goals, 0))) return std::nullopt;

    // The way that pushes through least goes by the gap that is nearest to being wide enough.
    const Flood forced = flood(std::array{start_}, 400);
    int deepest = std::ranges::min(goals, {}, [&](int cell) { return forced.distances[cell]; });
    for (int cell = deepest; cell != start_; cell = forced.came_from[cell]) {
        if (depths_[cell] >= depths_[deepest]) deepest = cell;
    }
    return grid_.centre_of(deepest);
}

Reachability::Flood Reachability::flood(std::span<const int> starts, float toll) const {
    Flood flooded{std::vector(depths_.size(), never), std::vector<int>(depths_.size())};
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const int start : starts) open.emplace(flooded.distances[start] = 0, start);
    while (!open.empty()) {
        const auto [distance, cell] = open.top();
        open.pop();
        if (distance > flooded.distances[cell]) continue;
        for (const glm::ivec2 step : neighbours) {
            const glm::ivec2 to = grid_.place_of(cell) + step;
            if (!grid_.contains(to)) continue;
            const int next = grid_.cell_in(to);
            const float further = distance + glm::length(Vec2(step)) * grid_.cell_m * (1 + toll * depths_[next]);
            if ((depths_[next] > 0 && toll == 0) || further >= flooded.distances[next]) continue;
            flooded.came_from[next] = cell;
            open.emplace(flooded.distances[next] = further, next);
        }
    }
    return flooded;
}

std::vector<int> Reachability::cells_in(const OrientedRect& area) const {
    std::vector<int> inside;
    for (int cell = 0; cell < grid_.count(); ++cell) {
        if (area.distance_to(grid_.centre_of(cell)) <= half_diagonal * grid_.cell_m) inside.push_back(cell);
    }
    return inside;
}

bool Reachability::reaches_the_edge(const Flood& flooded) const {
    for (int cell = 0; cell < grid_.count(); ++cell) {
        if (grid_.is_at_edge(cell) && flooded.distances[cell] != never) return true;
    }
    return false;
}

}  // namespace yard::park
