// clearance.h: what is above and below a place near a piece of track, so that its fittings go through nothing.
#pragma once

#include "games/rc/track/layout.h"

namespace yard::rc {

class Clearance {
public:
    struct Footing {
        Vec3 place;
        Vec3 normal;
    };

    /// It keeps only the solids that are near those sections.
    Clearance(const TrackLayout& layout, std::span<const Solid> solids, std::span<const Section> sections);

    /// The top of the first solid under the place. Nothing if the place is inside one, or over a hole or a ball.
    [[nodiscard]] std::optional<Footing> footing_under(Vec3 place) const;
    /// Whether an upright pole would meet a solid.
    [[nodiscard]] bool meets_solid(Vec3 foot, float height_m) const;
    /// Whether it would stand in the way of cars on any part of the track but this one.
    [[nodiscard]] bool meets_track(Vec3 foot, float height_m, const Section& own) const;

private:
    const TrackLayout* layout_;
    std::vector<const Solid*> solids_;
};

}  // namespace yard::rc
