// grid.h: square cells over a rectangle of the ground, numbered row by row.
#pragma once

#include <algorithm>

#include "engine/core/maths.h"

namespace yard::park {

struct Grid {
    /// Covers `reach_m` on each side of `middle`. The cells are larger than the least if there would be too many.
    Grid(Vec2 middle, Vec2 reach_m, float least_cell_m, float max_cells_across)
        : corner(middle - reach_m),
          cell_m(std::max(least_cell_m, 2 * std::max(reach_m.x, reach_m.y) / max_cells_across)),
          size(2.0f * reach_m / cell_m + 1.0f) {}

    Vec2 corner;
    float cell_m;
    glm::ivec2 size;

    [[nodiscard]] int count() const { return size.x * size.y; }
    /// Its column and row.
    [[nodiscard]] glm::ivec2 place_of(int cell) const { return {cell % size.x, cell / size.x}; }
    [[nodiscard]] int cell_in(glm::ivec2 place) const { return place.y * size.x + place.x; }
    /// A point outside gets the nearest.
    [[nodiscard]] int cell_at(Vec2 point) const { return cell_in(place_at(point)); }
    [[nodiscard]] Vec2 centre_of(int cell) const { return corner + (Vec2(place_of(cell)) + 0.5f) * cell_m; }

    [[nodiscard]] bool contains(glm::ivec2 place) const {
        return place.x >= 0 && place.y >= 0 && place.x < size.x && place.y < size.y;
    }
    [[nodiscard]] bool is_at_edge(int cell) const {
        return !contains(place_of(cell) - 1) || !contains(place_of(cell) + 1);
    }

    /// Visits the cells within `reach_m` of a point on both axes.
    void for_each_near(Vec2 point, Vec2 reach_m, const auto& visit) const {
        const glm::ivec2 first = place_at(point - reach_m);
        const glm::ivec2 last = place_at(point + reach_m);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) visit(cell_in({column, row}));
        }
    }

private:
    [[nodiscard]] glm::ivec2 place_at(Vec2 point) const {
        return glm::clamp(glm::ivec2((point - corner) / cell_m), glm::ivec2(0), size - 1);
    }
};

}  // namespace yard::park
