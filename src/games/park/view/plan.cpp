#include "games/park/view/plan.h"

#include <map>
#include <utility>

#include "engine/core/portable.h"
#include "games/park/view/target_marking.h"
#include "kits/palette/palette.h"
#include "kits/town/maps/ground.h"
#include "kits/town/models/model_cache.h"

namespace yard::park {
namespace {

Colour colour_of(const maps::Asset& asset) {
    switch (asset.category) {
        case maps::Category::Vehicles: return palette::pale_blue;
        case maps::Category::Buildings: return palette::terracotta;
        case maps::Category::Nature: return palette::green;
        case maps::Category::Paths: return palette::paving.colour;
        case maps::Category::Props: return asset.body == maps::Body::Dynamic ? palette::orange : palette::white;
        case maps::Category::Roads: return asset.ports.empty() ? palette::paving.colour : palette::asphalt.colour;
    }
    std::unreachable();
}

Footprint footprint_of(const maps::Box& box) {
    const Quat turn = box.pose.rotation;
    return {on_ground(box.pose.position), box.size.x, box.size.z, 2 * portable::atan2(turn.y, turn.w) / radians(1)};
}

Footprint frame_of(const maps::Map& map) {
    if (map.zone) return {map.zone->centre, map.zone->width + 3, map.zone->length + 3};
    const DVec2 spawn = on_ground(map.spawn_position);
    const DVec2 size = glm::abs(spawn - map.target.centre) + 11.0;
    return {(spawn + map.target.centre) / 2.0, size.x, size.y};
}

}  // namespace

Plan plan_of(const Course& course) {
    const maps::Map& map = course.map;
    std::multimap<float, PlanShape> by_height;
    const auto add = [&](float top, const PlanShape& shape) { by_height.emplace(top, shape); };
    for (const maps::Surface& surface : map.surfaces) {
        add(maps::box_of(surface).top(), {surface.footprint(), maps::colour_of(surface.colour)});
    }
    for (const maps::Road& road : map.roads) add(maps::road_top_m, {map.footprint_of(road), colour_of(*road.asset)});
    for (const maps::Object& object : map.objects) {
        const maps::Asset& asset = *object.asset;
        if (asset.body == maps::Body::Static) continue;
        const bool is_round = asset.category == maps::Category::Nature || asset.top_share < 1;
        add(object.position.y + asset.size.y, {object.footprint(), colour_of(asset), is_round ? 1.0 : 0.0});
    }
    for (const auto& [kind, index, impact, boxes] : course.layout.obstacles) {
        if (kind == maps::Obstacle::Kind::Surface) continue;
        const Colour colour =
            kind == maps::Obstacle::Kind::Object ? colour_of(*map.objects[index].asset) : palette::cream;
        for (const maps::Box& box : boxes) {
            const bool is_overhead = box.bottom() > map.spawn_position.y + course.car_size.y;
            if (!is_overhead)
                add(box.top(), {footprint_of(box), colour, std::min(box.size.x, box.size.z) > 1 ? 0.4 : 0});
        }
    }

    Plan plan{.frame = frame_of(map),
              .background = maps::Ground(map, course.layout).plain_colour(),
              .target = {map.target, target_colour, 0.2},
              .car = {map.spawn_footprint(), models::paints_of(map.vehicle()).front(), 0.6}};
    for (const auto& [top, shape] : by_height) plan.shapes.push_back(shape);
    return plan;
}

}  // namespace yard::park
