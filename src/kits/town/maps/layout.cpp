#include "kits/town/maps/layout.h"

#include <utility>

#include "engine/core/bytes.h"

namespace yard::maps {
namespace {

constexpr float road_floor_depth_m = 0.3f;
constexpr float max_hover_m = 0.2f;
constexpr Vec3 wheel_stop_size{1.8f, 0.2f, 0.22f};
constexpr float wheel_stop_inset_m = 0.3f;
constexpr float wall_thickness_m = 0.4f;
constexpr float wall_height_m = 1.2f;

void add_object(Layout& layout, const Object& object, std::size_t index) {
    const Asset& asset = *object.asset;
    Pose pose = object.footprint().pose_at(object.position.y);
    if (asset.body == Body::Dynamic) {
        const std::optional<float> floor = layout.floor_under(pose.position);
        pose.position.y = floor.value_or(pose.position.y);
        const auto mass_kg = static_cast<float>(object.mass_kg.value_or(asset.mass_kg));
        layout.props.push_back({index, &asset, pose, mass_kg, floor.has_value()});
    } else if (asset.body == Body::Static) {
        Obstacle& obstacle = layout.obstacles.emplace_back(Obstacle::Kind::Object, index, asset.impact);
        for (const Collider& part : colliders_of(asset)) {
            obstacle.boxes.push_back({part.size, pose * Pose{part.centre, rotation_about(y_axis, part.heading)}});
        }
    }
}

/// Sides 0 and 1 run along X; sides 2 and 3 run along Z and close the corners.
Box wall_of(const Footprint& zone, std::size_t side) {
    const float outward = side % 2 == 0 ? -0.5f : 0.5f;
    const Pose middle = zone.pose_at(wall_height_m / 2);
    if (side < 2) {
        return {{zone.width, wall_height_m, wall_thickness_m},
                middle * Pose{{0, 0, outward * (zone.length + wall_thickness_m)}}};
    }
    return {{wall_thickness_m, wall_height_m, zone.length + 2 * wall_thickness_m},
            middle * Pose{{outward * (zone.width + wall_thickness_m), 0, 0}}};
}

void write_boxes(ByteWriter& content, const std::vector<Box>& boxes) {
    content.varint(boxes.size());
    for (const Box& box : boxes) {
        content.vec3(box.size);
        content.pose(box.pose);
    }
}

}  // namespace

std::optional<float> Layout::floor_under(Vec3 point) const {
    std::optional<float> highest;
    for (const Box& floor : floors) {
        const float hover = point.y - floor.top();
        if (hover < -0.001f || hover > max_hover_m || floor.top() < highest) continue;
        const Vec3 local = glm::abs(floor.pose.to_local(point));
        if (local.x <= floor.size.x / 2 && local.z <= floor.size.z / 2) highest = floor.top();
    }
    return highest;
}

Box box_of(const Surface& surface) { return {surface.size, surface.footprint().pose_at(surface.position.y)}; }

Box wheel_stop_of(const Footprint& bay) {
    const Vec3 offset(0, wheel_stop_size.y / 2, wheel_stop_inset_m - bay.length / 2);
    return {wheel_stop_size, bay.pose_at(0) * Pose{offset}};
}

Layout layout_of(const Map& map) {
    using enum Obstacle::Kind;
    Layout layout;
    const auto add_hard = [&](Obstacle::Kind kind, std::size_t index, const Box& box) {
        layout.obstacles.push_back({kind, index, Impact::Hard, {box}});
    };
    for (const Road& road : map.roads) {
        const Footprint area = map.footprint_of(road);
        layout.floors.push_back({{area.width, road_floor_depth_m, area.length}, area.pose_at(-road_floor_depth_m / 2)});
    }
    for (std::size_t index = 0; index < map.surfaces.size(); ++index) {
        const maps::Surface& surface = map.surfaces[index];
        if (surface.support) {
            layout.floors.push_back(box_of(surface));
        } else if (surface.solid) {
            add_hard(Surface, index, box_of(surface));
        }
    }
    for (std::size_t index = 0; index < map.objects.size(); ++index) add_object(layout, map.objects[index], index);
    for (std::size_t index = 0; index < map.bays.size(); ++index) {
        if (map.bays[index].wheel_stop) add_hard(WheelStop, index, wheel_stop_of(map.bays[index].area));
    }
    if (map.zone) {
        for (std::size_t side = 0; side < 4; ++side) add_hard(Wall, side, wall_of(*map.zone, side));
    }
    return layout;
}

std::uint64_t fingerprint(const Map& map, const Layout& layout) {
    ByteWriter content;
    for (const int rule : {map.time_limit_s, map.hard_penalty, map.small_penalty}) content.varint(rule);
    content.f32(map.vehicle().drive.value_or(Drive{}).wheelbase_m);
    write_boxes(content, {{map.vehicle().size, map.spawn_footprint().pose_at(map.spawn_position.y)},
                          {{map.target.width, 0, map.target.length}, map.target.pose_at(0)}});
    write_boxes(content, layout.floors);
    content.varint(layout.obstacles.size());
    for (const Obstacle& obstacle : layout.obstacles) {
        content.varint(std::to_underlying(obstacle.kind));
        content.varint(std::to_underlying(obstacle.impact));
        write_boxes(content, obstacle.boxes);
    }
    for (const Prop& prop : layout.props) {
        content.varint(std::to_underlying(prop.asset->impact));
        content.vec3(prop.asset->size);
        content.f32(prop.asset->top_share);
        content.f32(prop.mass_kg);
        content.pose(prop.pose);
    }
    return content.hash();
}

}  // namespace yard::maps
