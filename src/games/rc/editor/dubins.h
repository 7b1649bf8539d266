// dubins.h: the ways from one place and heading to another that are a turn, a straight and a turn.
#pragma once

#include <array>
#include <vector>

#include "engine/core/maths.h"

namespace yard::rc::editor {

struct Waypoint {
    Vec3 position{0};
    float heading = 0;

    /// Along a level arc that turns this far to the left, or along a straight.
    [[nodiscard]] Waypoint advanced(float length_m, float turn) const;
};

struct DubinsPath {
    struct Leg {
        float length_m;
        float turn;
    };

    std::array<Leg, 3> legs;

    [[nodiscard]] float length_m() const { return legs[0].length_m + legs[1].length_m + legs[2].length_m; }
};

/// From two to four of them, the shortest first. Heights are ignored.
[[nodiscard]] std::vector<DubinsPath> dubins_paths(const Waypoint& from, const Waypoint& to, float radius_m);

}  // namespace yard::rc::editor
