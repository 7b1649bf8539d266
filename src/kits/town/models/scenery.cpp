#include "kits/town/models/scenery.h"

#include <utility>

#include "kits/palette/palette.h"

namespace yard::models {
namespace {

constexpr float bay_line_m = 0.075f;

bool share_a_plane(const maps::Surface& a, const maps::Surface& b) {
    const double reach = (a.size.x + a.size.z + b.size.x + b.size.z) / 2;
    return std::abs(a.position.y - b.position.y + (a.size.y - b.size.y) / 2) < layer_m / 2 &&
           glm::distance(on_ground(a.position), on_ground(b.position)) < reach && a.footprint().overlaps(b.footprint());
}

/// Tops in one plane would flicker, so each surface goes a layer under the smaller ones that it overlaps.
std::vector<int> layers_down(const std::vector<maps::Surface>& surfaces) {
    std::multimap<double, std::size_t> by_area;
    for (const maps::Surface& surface : surfaces) by_area.emplace(surface.size.x * surface.size.z, by_area.size());
    std::vector<int> layers(surfaces.size());
    for (auto larger = by_area.begin(); larger != by_area.end(); ++larger) {
        int& layer = layers[larger->second];
        for (auto smaller = by_area.begin(); smaller != larger && layer < max_layers_down; ++smaller) {
            if (layers[smaller->second] >= layer &&
                share_a_plane(surfaces[larger->second], surfaces[smaller->second])) {
                layer = std::min(layers[smaller->second] + 1, max_layers_down);
            }
        }
    }
    return layers;
}

}  // namespace

std::array<Node, 3> bay_lines(const BoxFactory& box_factory, const Footprint& bay, float y) {
    const auto line = [&, middle = bay.pose_at(y)](float width, float length, float x, float z) {
        Node node = box_factory.make({width, layer_m, length}, middle * Pose{{x, 0, z}}, 0xffffff);
        node.casts_shadow = false;
        return node;
    };
    return {line(bay_line_m, bay.length, bay.width / -2, 0), line(bay_line_m, bay.length, bay.width / 2, 0),
            line(bay.width + bay_line_m, bay_line_m, 0, bay.length / -2)};
}

Scenery::Scenery(const maps::Map& map, const maps::Layout& layout, ModelCache& model_cache, std::vector<Node>& nodes)
    : ground_(map, layout), box_factory_(palette::grass), wheel_stop_of_bay_(map.bays.size()) {
    first_surface_ = nodes.size();
    add_surfaces(nodes, map);
    first_object_ = nodes.size();
    for (const maps::Object& object : map.objects) nodes.push_back(object_node(object, map, layout, model_cache));
    for (const maps::Road& road : map.roads) {
        const Pose pose = map.footprint_of(road).pose_at(road_top_m - road.asset->size.y);
        nodes.push_back({.mesh = model_cache.model(*road.asset), .pose = pose, .casts_shadow = false});
    }
    for (const maps::Bay& bay : map.bays) add_bay_lines(nodes, bay.area, layer_m);
    for (const maps::Obstacle& obstacle : layout.obstacles) {
        if (obstacle.kind == maps::Obstacle::Kind::WheelStop) {
            wheel_stop_of_bay_[obstacle.index] = nodes.size();
            nodes.push_back(grounded_box(obstacle.boxes.front(), palette::yellow));
        } else if (obstacle.kind == maps::Obstacle::Kind::Wall) {
            first_wall_ = nodes.size() - obstacle.index;
            nodes.push_back(grounded_box(obstacle.boxes.front(), palette::cream));
        }
    }
}

std::size_t Scenery::node_of(const maps::Obstacle& obstacle) const {
    switch (obstacle.kind) {
        case maps::Obstacle::Kind::Object: return first_object_ + obstacle.index;
        case maps::Obstacle::Kind::Surface: return first_surface_ + obstacle.index;
        case maps::Obstacle::Kind::WheelStop: return wheel_stop_of_bay_[obstacle.index];
        case maps::Obstacle::Kind::Wall: return first_wall_ + obstacle.index;
    }
    std::unreachable();
}

Node Scenery::plain_under(const Camera& camera) const {
    const float side = 6 * camera.half_height_m * std::max(camera.aspect, 1.0f);
    const Pose pose{at_height(on_ground(camera.target), ground_.plain_height() - 0.5f)};
    Node plain = box_factory_.make({side, 1, side}, pose, ground_.plain_colour());
    plain.casts_shadow = false;
    return plain;
}

void Scenery::add_bay_lines(std::vector<Node>& nodes, const Footprint& bay, float lift_m) const {
    std::ranges::copy(bay_lines(box_factory_, bay, ground_.highest_under(bay) + lift_m), std::back_inserter(nodes));
}

/// Reaches down to the ground, if the box only just clears it.
Node Scenery::grounded_box(const maps::Box& box, Colour colour) const {
    float drop = 0;
    for (const Vec3 corner : {Vec3(1, -1, 1), Vec3(1, -1, -1), Vec3(-1, -1, 1), Vec3(-1, -1, -1)}) {
        const Vec3 beside = box.pose.to_world(corner * (box.size / 2.0f + Vec3(0.05f, 0, 0.05f)));
        drop = std::max(drop, box.bottom() - ground_.height_at(beside) + 0.05f);  // And a little more hides the bevel.
    }
    return box_factory_.make(box.size + y_axis * drop, box.pose * Pose{y_axis * (drop / -2)}, colour);
}

void Scenery::add_surfaces(std::vector<Node>& nodes, const maps::Map& map) const {
    const std::vector<int> layers = layers_down(map.surfaces);
    for (std::size_t index = 0; const maps::Surface& surface : map.surfaces) {
        maps::Box box = maps::box_of(surface);
        box.pose.position.y -= layer_m * layers[index++];
        const bool is_obstacle = surface.solid && !surface.support;
        Node node = is_obstacle ? grounded_box(box, colour_of(surface.colour))
                                : box_factory_.make(box.size, box.pose, colour_of(surface.colour));
        node.casts_shadow = box.top() > ground_.plain_height() + 0.05f;
        nodes.push_back(std::move(node));
    }
}

Node Scenery::object_node(const maps::Object& object, const maps::Map& map, const maps::Layout& layout,
                          ModelCache& model_cache) const {
    const maps::Asset& asset = *object.asset;
    const bool is_path = asset.category == maps::Category::Paths;
    Pose pose = object.footprint().pose_at(object.position.y);
    const float base =
        is_path ? layout.floor_under(pose.position).value_or(pose.position.y) : ground_.height_at(pose.position);
    // Rails stand at the edges of their tile, which may be off the road that runs between them.
    const float edge =
        asset.rails == nullptr ? base : ground_.height_at(pose.to_world(Vec3(asset.size) * Vec3(0.49f, 0, 0.49f)));
    pose.position.y = std::min(base, edge);
    return {.mesh = model_cache.model(asset),
            .pose = pose,
            .tint = tint_of(asset, object.id, map.vehicle()),
            .casts_shadow = !is_path};
}

}  // namespace yard::models
