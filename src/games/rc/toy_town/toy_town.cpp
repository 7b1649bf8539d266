#include "games/rc/toy_town/toy_town.h"

#include "engine/core/angles.h"
#include "games/rc/sim/shop/toy_colour.h"
#include "games/rc/toy_town/playroom.h"
#include "kits/town/models/scenery.h"

namespace yard::rc {
namespace {

constexpr float mass_scale = toy_scale * toy_scale * toy_scale;
constexpr float parked_car_kg = 1000;
constexpr float least_mass_kg = 0.01f;  ///< Anything lighter, the car would press through the floor.
constexpr float start_radius_m = 0.3f;
constexpr float starts_apart_m = 0.6f;
constexpr float highest_step_m = 0.04f;
constexpr float streets_border_m = 2;
constexpr float bay_mat_m = 0.02f;  ///< Before it is shrunk.

Pose shrunk(const Pose& pose) { return {pose.position * toy_scale, pose.rotation}; }

void include(Bounds& bounds, Vec3 size, const Pose& pose) {
    for (const Vec3 corner : {Vec3(1, 1, 1), Vec3(1, -1, -1), Vec3(-1, 1, -1), Vec3(-1, -1, 1)})
        bounds.include(pose.to_world(corner * size / 2.0f));
}

/// For upright boxes only.
bool is_in_the_way(Vec3 size, const Pose& pose, Vec3 spot) {
    const Vec3 local = pose.to_local(spot);
    const bool is_level_with_car = local.y < size.y / 2 - highest_step_m && local.y > -size.y / 2 - 2 * start_radius_m;
    return is_level_with_car && glm::length(glm::max(on_ground(glm::abs(local) - size / 2.0f), 0.0f)) < start_radius_m;
}

/// The map's own spawn, and the clear places nearest to it. Rings grow, so they get clear of any town in the end.
std::array<Pose, max_players> starts_near(const Pose& spawn, const Venue& venue) {
    std::array<Pose, max_players> starts;
    std::size_t found = 0;
    const auto is_clear = [&](Vec3 spot) {
        const auto blocks = [&](const auto& box) { return is_in_the_way(box.size, box.pose, spot); };
        return std::ranges::none_of(venue.solids, blocks) && std::ranges::none_of(venue.loose, blocks) &&
               std::ranges::none_of(std::span(starts).first(found), [&](const Pose& start) {
                   return glm::distance(start.position, spot) < starts_apart_m;
               });
    };
    for (float radius_m = 0; found < max_players; radius_m = 1.1f * radius_m + 0.2f) {
        for (int turn = 0; turn < 12 && found < max_players; ++turn) {
            const Vec3 spot = spawn.to_world(facing(turn * pi / 6) * x_axis * radius_m);
            if (is_clear(spot)) starts[found++] = {spot + y_axis * highest_step_m, spawn.rotation};
        }
    }
    return starts;
}

class ToyTownBuilder {
public:
    explicit ToyTownBuilder(const maps::Map& map)
        : map_(&map),
          layout_(maps::layout_of(map)),
          scenery_(map, layout_, model_cache_, toy_town_.venue_scene.nodes) {}

    ToyTown finish() && {
        add_bodies();
        const Vec3 bay = mark_bay();
        for (Node& node : toy_town_.venue_scene.nodes) {
            node.pose = shrunk(node.pose);
            node.scale *= toy_scale;
        }
        Venue& venue = toy_town_.venue;
        venue.bay = bay;
        venue.floor_m = scenery_.ground().plain_height() * toy_scale - 0.002f;
        venue.starts = starts_near(shrunk(map_->spawn_footprint().pose_at(
                                       std::max<float>(map_->spawn_position.y, scenery_.ground().plain_height()))),
                                   venue);
        for (const Pose& start : venue.starts) built_area_.include(start.position);
        town_.include(built_area_);
        venue.streets = {built_area_.min - streets_border_m, built_area_.max + streets_border_m};
        venue.streets->include(Bounds{bay - streets_border_m, bay + streets_border_m});
        venue.headroom_m = town_.max.y - venue.floor_m + 10;
        add_playroom(toy_town_, town_, built_area_);
        return std::move(toy_town_);
    }

private:
    void add_bodies() {
        for (const maps::Box& floor : layout_.floors) add_solid(floor, town_);
        for (const maps::Obstacle& obstacle : layout_.obstacles) {
            const maps::Object* object =
                obstacle.kind == maps::Obstacle::Kind::Object ? &map_->objects[obstacle.index] : nullptr;
            if (object != nullptr && object->asset->category == maps::Category::Vehicles) {
                add_loose(*object->asset, parked_car_kg, scenery_.node_of(obstacle));
                continue;
            }
            for (const maps::Box& box : obstacle.boxes) add_solid(box, built_area_);
        }
        for (const maps::Prop& prop : layout_.props) add_loose(*prop.asset, prop.mass_kg, scenery_.node_of(prop));
        // To Park a path is only paint, but it is thick enough for a toy's wheels to sink into.
        for (const maps::Object& object : map_->objects) {
            if (object.asset->category != maps::Category::Paths) continue;
            const Vec3 size(object.asset->size);
            add_solid({size, object.footprint().pose_at(
                                 layout_.floor_under(object.position).value_or(object.position.y) + size.y / 2)},
                      built_area_);
        }
    }

    Vec3 mark_bay() {
        const Footprint& bay = map_->target;
        const float ground_m = scenery_.ground().highest_under(bay);
        // Thick, since at this scale paint would flicker.
        Node mat = BoxFactory({.roughness = 0.8f})
                       .make(Vec3(bay.width, 2 * bay_mat_m, bay.length), bay.pose_at(ground_m), toy_colour::green);
        mat.casts_shadow = false;
        toy_town_.venue_scene.nodes.push_back(std::move(mat));
        scenery_.add_bay_lines(toy_town_.venue_scene.nodes, bay, bay_mat_m + 4 * models::layer_m);
        return shrunk(bay.pose_at(ground_m)).position + y_axis * highest_step_m;
    }

    void add_solid(const maps::Box& box, Bounds& bounds) {
        const Solid& solid = toy_town_.venue.solids.emplace_back(box.size * toy_scale, shrunk(box.pose));
        include(bounds, solid.size, solid.pose);
    }

    /// It starts where it is drawn, which is on the ground.
    void add_loose(const maps::Asset& asset, float mass_kg, std::size_t node) {
        const Vec3 size = Vec3(asset.size) * toy_scale;
        const Pose pose = shrunk(toy_town_.venue_scene.nodes[node].pose) * Pose{y_axis * (size.y / 2)};
        toy_town_.venue.loose.push_back({size, pose, std::max(mass_kg * mass_scale, least_mass_kg)});
        toy_town_.venue_scene.props.push_back({node, {y_axis * (size.y / -2)}});
        include(built_area_, size, pose);
    }

    const maps::Map* map_;
    maps::Layout layout_;
    models::ModelCache model_cache_;
    ToyTown toy_town_;
    models::Scenery scenery_;
    Bounds town_;
    Bounds built_area_;
};

/// A map's landscape runs on for hundreds of metres. Cut down to a mat round the town, it leaves the room a floor.
void trim_landscape(maps::Map& map) {
    constexpr double border_m = 8;
    const auto is_landscape = [](const maps::Surface& surface) {
        return surface.support && surface.heading_degrees == 0 &&
               surface.size.x * surface.size.z >= models::landscape_m2;
    };
    DVec2 low = on_ground(map.spawn_position);
    DVec2 high = low;
    const auto include = [&](const Footprint& area) {
        for (const DVec2 corner : area.corners()) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
    };
    for (const maps::Road& road : map.roads) include(map.footprint_of(road));
    for (const maps::Object& object : map.objects) include(object.footprint());
    for (const maps::Surface& surface : map.surfaces) {
        if (!is_landscape(surface)) include(surface.footprint());
    }
    for (maps::Surface& surface : map.surfaces) {
        const DVec2 from = glm::max(on_ground(surface.position - surface.size / 2.0), low - border_m);
        const DVec2 to = glm::min(on_ground(surface.position + surface.size / 2.0), high + border_m);
        if (!is_landscape(surface) || from.x >= to.x || from.y >= to.y) continue;
        surface.position = at_height((from + to) / 2.0, surface.position.y);
        surface.size = at_height(to - from, surface.size.y);
    }
}

}  // namespace

ToyTown toy_town_of(maps::Map map) {
    map.zone.reset();
    trim_landscape(map);
    return ToyTownBuilder(map).finish();
}

}  // namespace yard::rc
