// lawns.h: where on a map grass may grow, and how far each spot is from anything that it must keep off.
#pragma once

#include <vector>

#include "kits/town/maps/ground.h"

namespace yard::models {

class Lawns {
public:
    struct Spot {
        float top;
        Colour colour;
        float clearance_m;  ///< Not above 0 where there is no lawn.
    };

    Lawns(const maps::Map& map, const maps::Layout& layout, const maps::Ground& ground);

    /// Only what lies within a circle. Every answer looks at every patch, so ask this for many spots close together.
    [[nodiscard]] Lawns within(Vec2 centre, float radius_m) const;
    [[nodiscard]] Spot at(Vec2 point) const;

private:
    struct Patch {
        Vec2 centre;
        Vec2 across;  ///< Its own X axis.
        Vec2 half_size;
        float top;
        Colour colour;
        bool is_lawn;
        bool is_road_curve = false;

        /// Negative inside.
        [[nodiscard]] float distance_to(Vec2 point) const;
    };

    Lawns() = default;
    Patch& add(const Footprint& area, float top, Colour colour = 0, bool is_lawn = false);

    std::vector<Patch> patches_;  ///< The first is the plain.
};

}  // namespace yard::models
