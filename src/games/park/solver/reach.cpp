#include "games/park/solver/reach.h"

#include <array>
#include <queue>

namespace yard::park {
namespace {

constexpr float min_cell_m = 0.25f;
constexpr float max_cells_across = 700;
constexpr float half_diagonal = 0.7072f;
constexpr std::array<glm::ivec2, 8> neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

}  // namespace

Reach::Reach(std::span<const Patch> things, float radius_m, Vec2 start, Vec2 middle, Vec2 extent_m)
    : corner_(middle - extent_m),
      cell_m_(std::max(min_cell_m, 2 * std::max(extent_m.x, extent_m.y) / max_cells_across)),
      cells_(2.0f * extent_m / cell_m_ + 1.0f),
      depths_(static_cast<std::size_t>(cells_.x) * cells_.y),
      start_(cell_of(start).y * cells_.x + cell_of(start).x) {
    for (const Patch& thing : things) {
        const Vec2 reach =
            glm::abs(thing.nose) * thing.half.y + glm::abs(left_of(thing.nose)) * thing.half.x + radius_m;
        const glm::ivec2 first = cell_of(thing.centre - reach);
        const glm::ivec2 last = cell_of(thing.centre + reach);
        for (int row = first.y; row <= last.y; ++row) {
            for (int cell = row * cells_.x + first.x; cell <= row * cells_.x + last.x; ++cell) {
                const float depth = radius_m - half_diagonal * cell_m_ - thing.distance_to(centre_of(cell));
                depths_[cell] = std::max(depths_[cell], depth);
            }
        }
    }
    from_start_ = flood(std::array{start_}, 0);
}

float Reach::distance_to(Vec2 point) const {
    const glm::ivec2 cell = cell_of(point);
    const bool is_at_edge = cell.x == 0 || cell.y == 0 || cell.x == cells_.x - 1 || cell.y == cells_.y - 1;
    return is_at_edge ? never : from_start_.distances[cell.y * cells_.x + cell.x];
}

bool Reach::touches(const Patch& area) const {
    return std::ranges::any_of(cells_in(area), [this](int cell) { return from_start_.distances[cell] != never; });
}

std::optional<Vec2> Reach::blockage_before(const Patch& area) const {
    const std::vector<int> goals = cells_in(area);
    if (reaches_the_edge(from_start_) && reaches_the_edge(flood(goals, 0))) return std::nullopt;

    // The way that pushes through least goes by the gap that is nearest to being wide enough.
    const Flood forced = flood(std::array{start_}, 400);
    int deepest = std::ranges::min(goals, {}, [&](int cell) { return forced.distances[cell]; });
    for (int cell = deepest; cell != start_; cell = forced.came_from[cell]) {
        if (depths_[cell] >= depths_[deepest]) deepest = cell;
    }
    return centre_of(deepest);
}

Reach::Flood Reach::flood(std::span<const int> starts, float toll) const {
    Flood flooded{std::vector(depths_.size(), never), std::vector<int>(depths_.size())};
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const int start : starts) open.emplace(flooded.distances[start] = 0, start);
    while (!open.empty()) {
        const auto [distance, cell] = open.top();
        open.pop();
        if (distance > flooded.distances[cell]) continue;
        for (const glm::ivec2 step : neighbours) {
            const glm::ivec2 to = glm::ivec2(cell % cells_.x, cell / cells_.x) + step;
            if (to.x < 0 || to.y < 0 || to.x >= cells_.x || to.y >= cells_.y) continue;
            const int next = to.y * cells_.x + to.x;
            const float further = distance + glm::length(Vec2(step)) * cell_m_ * (1 + toll * depths_[next]);
            if ((depths_[next] > 0 && toll == 0) || further >= flooded.distances[next]) continue;
            flooded.came_from[next] = cell;
            open.emplace(flooded.distances[next] = further, next);
        }
    }
    return flooded;
}

std::vector<int> Reach::cells_in(const Patch& area) const {
    std::vector<int> inside;
    for (int cell = 0; cell < cells_.x * cells_.y; ++cell) {
        if (area.distance_to(centre_of(cell)) <= half_diagonal * cell_m_) inside.push_back(cell);
    }
    return inside;
}

bool Reach::reaches_the_edge(const Flood& flooded) const {
    for (int cell = 0; cell < cells_.x * cells_.y; ++cell) {
        const bool is_edge = (cell + 1) % cells_.x < 2 || (cell / cells_.x + 1) % cells_.y < 2;
        if (is_edge && flooded.distances[cell] != never) return true;
    }
    return false;
}

glm::ivec2 Reach::cell_of(Vec2 point) const {
    return glm::clamp(glm::ivec2((point - corner_) / cell_m_), glm::ivec2(0), cells_ - 1);
}

Vec2 Reach::centre_of(int cell) const {
    return corner_ + (Vec2(glm::ivec2(cell % cells_.x, cell / cells_.x)) + 0.5f) * cell_m_;
}

}  // namespace yard::park
