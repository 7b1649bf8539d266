#include "games/rod/view/scenery/placing.h"

#include "games/rod/sim/layout.h"
#include "games/rod/view/scenery/junk.h"

namespace yard::rod {

Pose standing_at(Vec2 place, float heading_degrees) { return {at_height(place, 0), heading_rotation(heading_degrees)}; }

Vec2 out_from_centre(float radius, float bearing_degrees) { return turned({0, radius}, bearing_degrees); }

Outline blot(float radius, int sides, Random& random) {
    Outline outline = circle(radius, sides);
    for (Vec2& point : outline) point *= random.between(0.65f, 1.1f);
    return outline;
}

void scatter(Nodes& nodes, const MeshHandle& mesh, const Scatter& spread, Random& random) {
    constexpr float near_radius_m = 12;  // Small shadows are worth their triangles only where the camera lingers.
    for (int tried = 0; tried < spread.count; ++tried) {
        const float radius = random.between(spread.inner_radius_m, spread.outer_radius_m);
        const Vec2 place = spread.centre + out_from_centre(radius, random.between(0, 360));
        if (distance_to_track(place) < track_width_m / 2 + 0.9f) continue;
        const bool is_near = glm::length(place) < near_radius_m;
        const bool is_at_low = random.between(0, 1) < (is_near ? 1 : spread.share_at_low);
        nodes.push_back({.mesh = mesh,
                         .pose = standing_at(place, random.between(0, 360)),
                         .scale = spread.max_scale * random.between(0.55f, 1),
                         .tint = junk::one_of(junk::faded_paints, random),
                         .casts_shadow = is_near,
                         .least_quality = is_at_low ? Quality::Low : Quality::Medium,
                         .coarseness = 2});
    }
}

}  // namespace yard::rod
