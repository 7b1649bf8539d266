#include "games/rc/editor/dubins.h"

#include "engine/core/angles.h"

namespace yard::rc::editor {
namespace {

/// `side` is 1 for the left and -1 for the right.
Vec3 turning_centre(const Waypoint& point, float side, float radius_m) {
    return at_height(on_ground(point.position + facing(point.heading) * x_axis * (side * radius_m)), 0);
}

/// A hair the wrong way is no turn, and not a whole one.
DubinsPath::Leg arc_between(float from, float to, float side, float radius_m) {
    constexpr float hair = 0.02f;
    const float angle = std::max(wrapped(side * (to - from), pi - hair), 0.0f);
    return {angle * radius_m, side * angle};
}

}  // namespace

Waypoint Waypoint::advanced(float length_m, float turn) const {
    const float chord_m = std::abs(turn) < 1e-4f ? length_m : 2 * length_m / turn * portable::sin(turn / 2);
    return {position + facing(heading + turn / 2) * z_axis * chord_m, wrapped(heading + turn)};
}

std::vector<DubinsPath> dubins_paths(const Waypoint& from, const Waypoint& to, float radius_m) {
    std::vector<DubinsPath> paths;
    for (const float first : {1.0f, -1.0f}) {
        for (const float last : {1.0f, -1.0f}) {
            const Vec3 between = turning_centre(to, last, radius_m) - turning_centre(from, first, radius_m);
            const float aside_m = (first - last) * radius_m;
            const float squared = glm::dot(between, between) - aside_m * aside_m;
            if (squared < 0) continue;
            const float straight_m = std::sqrt(squared);
            const float heading = heading_along(between) + portable::atan2(aside_m, straight_m);
            const DubinsPath path{{arc_between(from.heading, heading, first, radius_m),
                                   {straight_m, 0},
                                   arc_between(heading, to.heading, last, radius_m)}};
            paths.insert(std::ranges::upper_bound(paths, path.length_m(), {}, &DubinsPath::length_m), path);
        }
    }
    return paths;
}

}  // namespace yard::rc::editor
