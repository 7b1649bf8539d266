#include "kits/town/models/moods/lawns.h"

namespace yard::models {
namespace {

constexpr float above_all_m = 1000;
constexpr float headroom_m = 1;
/// Grass runs on from one lawn to another that is this nearly level with it.
constexpr float level_m = 0.1f;

}  // namespace

Lawns::Lawns(const maps::Map& map, const maps::Layout& layout, const maps::Ground& ground) {
    using enum maps::SurfaceLook;
    add({{}, 1e6, 1e6}, ground.plain_height(), ground.plain_colour(), ground.plain_look() == Grass);
    for (const maps::Surface& surface : map.surfaces) {
        const maps::Box box = maps::box_of(surface);
        if (box.bottom() < headroom_m)
            add(surface.footprint(), box.top(), maps::colour_of(surface.colour), maps::apparent_look(surface) == Grass);
    }
    for (const maps::Road& road : map.roads)
        add(map.footprint_of(road), maps::road_top_m).is_road_curve = road.asset->id == "roadCurve";
    for (const maps::Bay& bay : map.bays) add(bay.area, above_all_m);
    add(map.target, above_all_m);
    add(map.spawn_footprint(), above_all_m);
    for (const maps::Object& object : map.objects) {
        if (object.asset->category == maps::Category::Paths || object.asset->body == maps::Body::Dynamic)
            add(object.footprint(), above_all_m);
    }
    for (const maps::Obstacle& obstacle : layout.obstacles) {
        for (const maps::Box& box : obstacle.boxes) {
            if (obstacle.kind == maps::Obstacle::Kind::Surface || box.bottom() > headroom_m) continue;
            add({on_ground(box.pose.position), box.size.x, box.size.z}, above_all_m).across =
                on_ground(box.pose.rotation * x_axis);
        }
    }
}

Lawns::Patch& Lawns::add(const Footprint& area, float top, Colour colour, bool is_lawn) {
    // Of two in one plane, the smaller is drawn on top.
    const float lift_m = maps::layer_m / static_cast<float>(2 + 0.01 * area.width * area.length);
    return patches_.emplace_back(area.centre, turned({1, 0}, area.heading_degrees),
                                 Vec2(area.width, area.length) / 2.0f, top + lift_m, colour, is_lawn);
}

float Lawns::Patch::distance_to(Vec2 point) const {
    const Vec2 apart = point - centre;
    const Vec2 local(glm::dot(apart, across), apart.y * across.x - apart.x * across.y);
    const Vec2 beyond = glm::abs(local) - half_size;
    const float distance = std::max(beyond.x, beyond.y);
    // The large curve is a quarter of a ring, and leaves most of its tile to the lawn.
    return is_road_curve ? std::max(distance, std::abs(glm::distance(local, Vec2(-5, 5)) - 7.5f) - 2.5f) : distance;
}

Lawns Lawns::within(Vec2 centre, float radius_m) const {
    Lawns near;
    for (const Patch& patch : patches_) {
        if (near.patches_.empty() || patch.distance_to(centre) < radius_m) near.patches_.push_back(patch);
    }
    return near;
}

Lawns::Spot Lawns::at(Vec2 point) const {
    const Patch* highest = &patches_.front();
    for (const Patch& patch : patches_) {
        if (patch.top > highest->top && patch.distance_to(point) < 0) highest = &patch;
    }
    if (!highest->is_lawn) return {};
    const float to_own_edge = -highest->distance_to(point);
    float clearance_m = above_all_m;
    for (const Patch& patch : patches_) {
        if (patch.is_lawn && std::abs(patch.top - highest->top) < level_m) continue;
        // What lies beneath shows only past this lawn's edge.
        clearance_m =
            std::min(clearance_m, std::max(patch.distance_to(point), patch.top < highest->top ? to_own_edge : 0));
    }
    return {highest->top, highest->colour, clearance_m};
}

}  // namespace yard::models
