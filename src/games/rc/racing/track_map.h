// track_map.h: a track from above, in a square of 100 units with its origin at the top left.
#pragma once

#include "games/rc/track/layout.h"

namespace yard::rc {

class TrackMap {
public:
    /// The layout must outlive it.
    explicit TrackMap(const TrackLayout& layout);

    /// A place beyond the map is at its edge.
    [[nodiscard]] Vec2 point_of(Vec3 place) const;

    // As the data of SVG paths.
    [[nodiscard]] std::string lap() const { return path_of(layout_->strands.front()); }
    [[nodiscard]] std::string shortcuts() const;
    [[nodiscard]] std::string finish_line() const;

private:
    [[nodiscard]] std::string path_of(const Strand& strand) const;
    [[nodiscard]] std::string command(char letter, Vec3 place) const;

    const TrackLayout* layout_;
    Vec3 centre_;
    float units_per_m_;
};

}  // namespace yard::rc
