#include "games/rod/sim/grounds.h"

#include "engine/geometry/footprint.h"

namespace yard::rod {
namespace {

Vec2 escape_from(const Fixture& fixture, Vec2 centre, float radius) {
    const Extent extent = extent_of(fixture.thing);
    const float clearance = extent.radius + radius;
    if (glm::distance(centre, fixture.place) >= glm::length(extent.half_size) + clearance) return {};

    const Vec2 local = turned(centre - fixture.place, -fixture.heading_degrees);
    const Vec2 beyond = glm::abs(local) - extent.half_size;
    const float gap = glm::length(glm::max(beyond, 0.0f));
    if (gap >= clearance) return {};
    // From inside the rectangle, the way out is through its nearest side.
    const Vec2 through_side = beyond.x > beyond.y ? Vec2(clearance - beyond.x, 0) : Vec2(0, clearance - beyond.y);
    const Vec2 move = gap > 0 ? glm::max(beyond, 0.0f) * (clearance / gap - 1) : through_side;
    return turned(move * Vec2(local.x < 0 ? -1 : 1, local.y < 0 ? -1 : 1), fixture.heading_degrees);
}

}  // namespace

float distance_to_track(Vec2 point) {
    float nearest = ground_radius_m;
    Vec2 from = track().back();
    for (const Vec2 to : track()) {
        const float along = std::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(point, glm::mix(from, to, along)));
        from = to;
    }
    return nearest;
}

Vec2 escape_from_fixtures(Vec2 centre, float radius) {
    Vec2 move{0};
    for (const Fixture& fixture : fixtures()) move += escape_from(fixture, centre + move, radius);
    return move;
}

}  // namespace yard::rod
