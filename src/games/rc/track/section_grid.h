// section_grid.h: finds the sections of a track that are near a place, as seen from above.
#pragma once

#include "games/rc/track/section.h"

namespace yard::rc {

class SectionGrid {
public:
    /// Open floor counts as the course for this far beyond its marked edge.
    static constexpr float floor_margin_m = 2.5f;

    SectionGrid() = default;
    explicit SectionGrid(std::span<const Section> sections);

    /// In order, the numbers of all sections whose surface comes within a car's length of it, and of some others.
    /// None is the last of its strand.
    [[nodiscard]] std::span<const std::uint32_t> near(Vec3 place) const { return in_cell(cell_of(on_ground(place))); }

    /// The same for every place in a box. A section may be visited more than once.
    void visit(const Bounds& box, const auto& visitor) const {
        each_cell(box, [&](glm::ivec2 cell) {
            for (const std::uint32_t section : in_cell(cell)) visitor(section);
        });
    }

private:
    static constexpr float cell_m = 3;
    static constexpr int side = 48;

    [[nodiscard]] static glm::ivec2 cell_of(Vec2 place) {
        return glm::clamp(place / cell_m + side / 2.0f, 0.0f, side - 1.0f);
    }
    [[nodiscard]] static std::size_t number_of(glm::ivec2 cell) { return cell.y * side + cell.x; }
    [[nodiscard]] std::span<const std::uint32_t> in_cell(glm::ivec2 cell) const {
        const std::size_t number = number_of(cell);
        return std::span(sections_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
    }

    static void each_cell(const Bounds& box, const auto& visitor) {
        const glm::ivec2 first = cell_of(on_ground(box.min));
        const glm::ivec2 last = cell_of(on_ground(box.max));
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) visitor(glm::ivec2(column, row));
        }
    }

    std::vector<std::uint32_t> starts_ = std::vector<std::uint32_t>(side * side + 2);
    std::vector<std::uint32_t> sections_;
};

}  // namespace yard::rc
