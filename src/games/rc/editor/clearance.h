// clearance.h: where there is room for more track. A coarse grid answers in constant time, for searches that ask often.
#pragma once

#include "games/rc/track/layout.h"

namespace yard::rc::editor {

/// It takes about 1.4 MB, so keep one only for as long as a search.
class Clearance {
public:
    enum class Crossing : std::uint8_t { None, Level, Blocked };

    Clearance(const Bounds& bounds, std::span<const Solid> solids);

    /// Leaves out the two ends of the lap, which new track is to join.
    void add_track(const TrackLayout& layout);

    [[nodiscard]] bool is_outside(Vec3 place) const { return place != glm::clamp(place, bounds_.min, bounds_.max); }
    /// Whether a car on a surface there would meet something fixed, or be outside.
    [[nodiscard]] bool is_solid(Vec3 place) const;
    /// How a surface there would meet the track.
    [[nodiscard]] Crossing crossing(Vec3 place) const;

private:
    /// A bit for each layer of height, from the floor up.
    using Layers = std::uint64_t;
    struct Cell {
        Layers solid = 0;
        Layers level_track = 0;
        Layers other_track = 0;
    };

    void add_solid(const Solid& solid);
    [[nodiscard]] static std::size_t cell_at(Vec3 place);

    Bounds bounds_;
    std::vector<Cell> cells_;
};

}  // namespace yard::rc::editor
