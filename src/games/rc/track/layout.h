// layout.h: a track as cross-sections. The simulation, the rivals, the checks and the models all work from these.
#pragma once

#include "games/rc/track/section_grid.h"

namespace yard::rc {

/// The lap, or a shortcut. A closed lap's last section is a copy of its first.
struct Strand {
    /// For each of its points, the number of the section there. A shortcut's two ends count as points.
    std::vector<std::uint32_t> point_sections;

    [[nodiscard]] std::uint32_t first() const { return point_sections.front(); }
    [[nodiscard]] std::uint32_t last() const { return point_sections.back(); }
};

/// A place, as seen from the surface between two sections.
struct SurfacePoint {
    float share;     ///< Of the way from one to the other.
    float across_m;  ///< To the left.
    float height_m;
    float half_width_m;
};

struct TrackLayout {
    static constexpr float finish_line_m = 7.5f;  ///< From the first point. The grid is before it.

    /// The track must be within its limits.
    explicit TrackLayout(const Track& track);

    std::vector<Section> sections;
    std::vector<Strand> strands;  ///< The lap, and then the shortcuts.
    /// Sections of the lap, in order, and last the finish. Besides the author's there are as many as it takes to keep
    /// a car from cutting across.
    std::vector<std::uint32_t> checkpoints;
    SectionGrid grid;
    bool is_closed;

    [[nodiscard]] float lap_m() const { return sections[strands.front().last()].lap_m; }
    /// The section of the lap that is this far along it.
    [[nodiscard]] std::uint32_t section_at(float along_m) const;
    /// One on or one back, round the lap and between it and a shortcut's ends. An open track's ends stay put.
    [[nodiscard]] std::uint32_t after(std::uint32_t section) const;
    [[nodiscard]] std::uint32_t before(std::uint32_t section) const;
    /// Nothing unless the place is between that section and the next.
    [[nodiscard]] std::optional<SurfacePoint> locate(std::uint32_t section, Vec3 place) const;
    /// Whether they are far enough apart along the track to be two parts of it that could cross.
    [[nodiscard]] bool are_apart(const Section& one, const Section& other) const;
    /// How sharply it turns to the left there, within its own surface, in radians a metre.
    [[nodiscard]] float curvature(std::uint32_t section) const;
};

/// The heading of the lap at each of its points, whether it was given or follows from the others.
[[nodiscard]] std::vector<float> headings_of(const Track& track);

}  // namespace yard::rc
