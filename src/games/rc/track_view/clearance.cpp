#include "games/rc/track_view/clearance.h"

#include "engine/geometry/ray.h"

namespace yard::rc {
namespace {

constexpr float fittings_reach_m = 1.5f;  ///< Beyond the track's edge.
constexpr float pole_clear_m = 0.55f;
constexpr float car_headroom_m = 0.6f;
constexpr float jump_headroom_m = 4;

/// To the box that holds it.
std::optional<float> distance_to_solid(const Ray& ray, const Solid& solid) {
    return distance_to_box(ray.in_frame_of(solid.pose), {solid.size / -2.0f, solid.size / 2.0f});
}

Vec3 normal_at(const Solid& box, Vec3 place) {
    const Vec3 local = box.pose.to_local(place);
    const Vec3 depth = box.size / 2.0f - glm::abs(local);
    int axis = depth.x < depth.y ? 0 : 1;
    if (depth.z < depth[axis]) axis = 2;
    Vec3 normal(0);
    normal[axis] = local[axis] < 0 ? -1 : 1;
    return box.pose.rotation * normal;
}

}  // namespace

Clearance::Clearance(const TrackLayout& layout, std::span<const Solid> solids, std::span<const Section> sections)
    : layout_(&layout) {
    Bounds area;
    for (const Section& section : sections) {
        for (const float side : Section::sides)
            area.include(section.centre + side * (section.half_width_m + fittings_reach_m));
    }
    for (const Solid& solid : solids) {
        const Vec2 apart = on_ground(glm::clamp(solid.pose.position, area.min, area.max) - solid.pose.position);
        if (!solid.stops_only_toys && 4 * glm::dot(apart, apart) < glm::dot(solid.size, solid.size))
            solids_.push_back(&solid);
    }
}

std::optional<Clearance::Footing> Clearance::footing_under(Vec3 place) const {
    const Solid* nearest = nullptr;
    float nearest_m = std::numeric_limits<float>::max();
    for (const Solid* solid : solids_) {
        const float distance_m = distance_to_solid({place, -y_axis}, *solid).value_or(nearest_m);
        if (distance_m >= nearest_m) continue;
        nearest = solid;
        nearest_m = distance_m;
    }
    if (nearest == nullptr || nearest_m == 0 || nearest->shape_type != physics::ShapeType::Box) return std::nullopt;
    place.y -= nearest_m;
    return Footing{place, normal_at(*nearest, place)};
}

bool Clearance::meets_solid(Vec3 foot, float height_m) const {
    constexpr float ankle_m = 0.1f;  // What is lower is the ground that it stands on.
    return std::ranges::any_of(solids_, [&](const Solid* solid) {
        return distance_to_solid({foot + y_axis * ankle_m, y_axis}, *solid).value_or(height_m) < height_m;
    });
}

bool Clearance::meets_track(Vec3 foot, float height_m, const Section& own) const {
    return std::ranges::any_of(layout_->grid.near(foot), [&](std::uint32_t index) {
        const Section& other = layout_->sections[index];
        if (!layout_->are_apart(own, other)) return false;
        const Vec2 across = on_ground(other.left);
        const float across_m = glm::dot(on_ground(foot - other.centre), across) / (glm::dot(across, across) + 1e-4f);
        const Vec3 nearest = other.at(std::clamp(across_m, -other.half_width_m, other.half_width_m));
        const float headroom_m = other.kind == Piece::Kind::Jump ? jump_headroom_m : car_headroom_m;
        const bool is_below =
            other.ground != Section::Ground::Gap && nearest.y - Section::thickness_m > foot.y + height_m;
        return glm::distance(on_ground(nearest), on_ground(foot)) < pole_clear_m && nearest.y + headroom_m > foot.y &&
               !is_below;
    });
}

}  // namespace yard::rc
