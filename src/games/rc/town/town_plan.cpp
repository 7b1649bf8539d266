#include "games/rc/town/town_plan.h"

#include "engine/core/angles.h"
#include "games/rc/sim/chassis.h"
#include "kits/town/maps/ground.h"

namespace yard::rc {
namespace {

constexpr float mass_scale = toy_scale * toy_scale * toy_scale;
constexpr float parked_car_kg = 1000;
constexpr float least_mass_kg = 0.01f;  ///< Anything lighter, the car would press through the floor.
constexpr float start_radius_m = 0.3f;
constexpr float starts_apart_m = 0.6f;
constexpr float highest_step_m = 0.04f;
constexpr float streets_border_m = 2;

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
auto starts_near(const Pose& spawn, const Venue& venue) {
    decltype(venue.starts) starts;
    std::size_t found = 0;
    const auto is_clear = [&](Vec3 spot) {
        const auto blocks = [&](const auto& box) { return is_in_the_way(box.size, box.pose, spot); };
        const auto is_apart = [&](const LooseThing& thing) {
            return chassis::has_room(spot + y_axis * highest_step_m, thing.pose.position, thing.size);
        };
        return std::ranges::none_of(venue.solids, blocks) && std::ranges::all_of(venue.loose, is_apart) &&
               std::ranges::none_of(std::span(starts).first(found), [&](const Pose& start) {
                   return glm::distance(start.position, spot) < starts_apart_m;
               });
    };
    for (float radius_m = 0; found < starts.size(); radius_m = 1.1f * radius_m + 0.2f) {
        for (int turn = 0; turn < 12 && found < starts.size(); ++turn) {
            const Vec3 spot = spawn.to_world(facing(turn * pi / 6) * x_axis * radius_m);
            if (is_clear(spot)) starts[found++] = {spot + y_axis * highest_step_m, spawn.rotation};
        }
    }
    return starts;
}

class TownPlanner {
public:
    explicit TownPlanner(TownPlan& plan) : plan_(&plan), ground_(plan.map, plan.layout) {}

    void fill_in() {
        add_bodies();
        const maps::Map& map = plan_->map;
        Venue& venue = plan_->venue;
        const Vec3 bay =
            shrunk(map.target.pose_at(ground_.highest_under(map.target))).position + y_axis * highest_step_m;
        venue.bay = bay;
        venue.floor_m = ground_.plain_height() * toy_scale - 0.002f;
        venue.starts = starts_near(
            shrunk(map.spawn_footprint().pose_at(std::max<float>(map.spawn_position.y, ground_.plain_height()))),
            venue);
        for (const Pose& start : venue.starts) built_area_.include(start.position);
        town_.include(built_area_);
        venue.streets = {built_area_.min - streets_border_m, built_area_.max + streets_border_m};
        venue.streets->include(Bounds{bay - streets_border_m, bay + streets_border_m});
        venue.headroom_m = town_.max.y - venue.floor_m + 10;
        plan_->playroom = playroom_round(town_, built_area_, venue.floor_m);
        for (const Fixture& fixture : plan_->playroom.fixtures) {
            for (const Solid& solid : fixture.solids()) venue.solids.push_back(solid);
        }
    }

private:
    void add_bodies() {
        const maps::Layout& layout = plan_->layout;
        const std::vector<maps::Object>& objects = plan_->map.objects;
        for (const maps::Box& floor : layout.floors) add_solid(floor, town_);
        for (const maps::Obstacle& obstacle : layout.obstacles) {
            if (obstacle.kind == maps::Obstacle::Kind::Object &&
                objects[obstacle.index].asset->category == maps::Category::Vehicles) {
                add_loose(obstacle.index, parked_car_kg);
                continue;
            }
            for (const maps::Box& box : obstacle.boxes) add_solid(box, built_area_);
        }
        for (const maps::Prop& prop : layout.props) add_loose(prop.index, prop.mass_kg);
        // To Park a path is only paint, but it is thick enough for a toy's wheels to sink into.
        for (const maps::Object& object : objects) {
            if (object.asset->category == maps::Category::Paths) add_solid(resting_box(object), built_area_);
        }
    }

    [[nodiscard]] maps::Box resting_box(const maps::Object& object) const {
        const Vec3 size(object.asset->size);
        return {size, maps::resting_pose(object, plan_->layout, ground_) * Pose{y_axis * (size.y / 2)}};
    }

    void add_solid(const maps::Box& box, Bounds& bounds) {
        const Solid& solid = plan_->venue.solids.emplace_back(box.size * toy_scale, shrunk(box.pose));
        include(bounds, solid.size, solid.pose);
    }

    void add_loose(std::size_t object, float mass_kg) {
        const maps::Box box = resting_box(plan_->map.objects[object]);
        const LooseThing thing{box.size * toy_scale, shrunk(box.pose), std::max(mass_kg * mass_scale, least_mass_kg)};
        plan_->venue.loose.push_back(thing);
        plan_->loose_objects.push_back(object);
        include(built_area_, thing.size, thing.pose);
    }

    TownPlan* plan_;
    maps::Ground ground_;
    Bounds town_;
    Bounds built_area_;
};

/// A map's landscape runs on for hundreds of metres. Cut down to a mat round the town, it leaves the room a floor.
void trim_landscape(maps::Map& map) {
    constexpr double border_m = 8;
    const auto is_landscape = [](const maps::Surface& surface) {
        return surface.support && surface.heading_degrees == 0 && surface.size.x * surface.size.z >= maps::landscape_m2;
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

TownPlan::TownPlan(maps::Map source) : map(std::move(source)) {
    map.zone.reset();
    trim_landscape(map);
    layout = maps::layout_of(map);
    TownPlanner(*this).fill_in();
}

}  // namespace yard::rc
