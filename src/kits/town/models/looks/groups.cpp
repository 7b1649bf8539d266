#include "kits/town/models/looks/groups.h"

#include "kits/town/models/looks/designs.h"

namespace yard::models {
namespace {

constexpr double touching_gap_m = 0.2;
/// Height only settles which of two models that stand on one spot is nearer.
constexpr DVec3 nearness_weights{1, 0.01, 1};

std::size_t owner_of(std::size_t index, std::span<const maps::Surface> surfaces) {
    const maps::Surface& part = surfaces[index];
    Footprint reach = part.footprint();
    reach.width += 2 * touching_gap_m;
    reach.length += 2 * touching_gap_m;
    double nearest_m = std::numeric_limits<double>::max();
    for (std::size_t other = 0; other < surfaces.size(); ++other) {
        const maps::Surface& model = surfaces[other];
        if (!looks::design_of(model.look).has(looks::trait::takes_parts)) continue;
        const double apart_m = glm::length((model.position - part.position) * nearness_weights);
        const bool may_touch = apart_m < reach.width + reach.length + model.size.x + model.size.z;
        if (apart_m >= nearest_m || !may_touch || !reach.overlaps(model.footprint())) continue;
        nearest_m = apart_m;
        index = other;
    }
    return index;
}

void grow(maps::Box& box, const maps::Box& part) {
    Bounds bounds{box.size / -2.0f, box.size / 2.0f};
    for (const Vec3 corner : {Vec3(1, 1, 1), Vec3(1, -1, -1), Vec3(-1, 1, -1), Vec3(-1, -1, 1)})
        bounds.include(box.pose.to_local(part.pose.to_world(corner * part.size / 2.0f)));
    box = {bounds.size(), box.pose * Pose{bounds.centre()}};
}

}  // namespace

std::vector<GroupMember> groups_of(std::span<const maps::Surface> surfaces) {
    std::vector<GroupMember> members;
    members.reserve(surfaces.size());
    for (const maps::Surface& surface : surfaces) members.push_back({members.size(), maps::box_of(surface)});
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        if (surfaces[index].look != maps::SurfaceLook::Part) continue;
        const std::size_t owner = members[index].owner = owner_of(index, surfaces);
        if (owner != index) grow(members[owner].box, members[index].box);
    }
    return members;
}

}  // namespace yard::models
