#include "engine/geometry/footprint.h"

#include "engine/core/portable.h"

namespace yard {
namespace {

/// Whether some side of `box` has the whole of `other` beyond it.
bool has_separating_side(const Footprint& box, const Footprint& other) {
    const double turn = other.heading_degrees - box.heading_degrees;
    const DVec2 reach = glm::abs(turned({other.width, 0}, turn)) + glm::abs(turned({0, other.length}, turn));
    const DVec2 apart = 2.0 * glm::abs(turned(other.centre - box.centre, -box.heading_degrees));
    return apart.x >= box.width + reach.x || apart.y >= box.length + reach.y;
}

}  // namespace

DVec2 turned(DVec2 local, double heading_degrees) {
    const auto [sin, cos] = portable::sin_cos_degrees(heading_degrees);
    return {local.x * cos + local.y * sin, local.y * cos - local.x * sin};
}

double heading_of(DVec2 direction) { return portable::atan2(direction.x, direction.y) / radians(1); }

Quat heading_rotation(double heading_degrees) {
    const auto [sin, cos] = portable::sin_cos_degrees(heading_degrees / 2);
    return {static_cast<float>(cos), 0, static_cast<float>(sin), 0};
}

std::array<DVec2, 4> Footprint::corners() const {
    const DVec2 across = turned({width / 2, 0}, heading_degrees);
    const DVec2 along = turned({0, length / 2}, heading_degrees);
    return {centre + across + along, centre - across + along, centre - across - along, centre + across - along};
}

bool Footprint::contains(DVec2 point, double slack) const {
    const DVec2 local = glm::abs(turned(point - centre, -heading_degrees));
    return local.x <= width / 2 + slack && local.y <= length / 2 + slack;
}

bool Footprint::contains(const Footprint& other, double slack) const {
    return std::ranges::all_of(other.corners(), [&](DVec2 corner) { return contains(corner, slack); });
}

bool Footprint::overlaps(const Footprint& other) const {
    return !has_separating_side(*this, other) && !has_separating_side(other, *this);
}

Pose Footprint::pose_at(float y) const { return {at_height(Vec2(centre), y), heading_rotation(heading_degrees)}; }

}  // namespace yard
