#include "kits/town/models/scenery.h"

#include <utility>

#include "kits/palette/palette.h"
#include "kits/town/models/looks/designs.h"
#include "kits/town/models/looks/finishes.h"
#include "kits/town/models/looks/groups.h"
#include "kits/town/models/looks/look_models.h"

namespace yard::models {
namespace {

constexpr float bay_line_m = 0.075f;
constexpr double mirroring_water_m2 = 40;
constexpr float plinth_m = 0.14f;
constexpr float highest_bumper_m = 1.2f;

bool share_a_plane(const maps::Surface& a, const maps::Surface& b) {
    const double reach = (a.size.x + a.size.z + b.size.x + b.size.z) / 2;
    return std::abs(a.position.y - b.position.y + (a.size.y - b.size.y) / 2) < maps::layer_m / 2 &&
           glm::distance(on_ground(a.position), on_ground(b.position)) < reach && a.footprint().overlaps(b.footprint());
}

/// Tops in one plane would flicker, so each surface goes a layer under the smaller ones that it overlaps.
std::vector<int> layers_down(const std::vector<maps::Surface>& surfaces) {
    std::multimap<double, std::size_t> by_area;
    for (const maps::Surface& surface : surfaces) by_area.emplace(surface.size.x * surface.size.z, by_area.size());
    std::vector<int> layers(surfaces.size());
    for (auto larger = by_area.begin(); larger != by_area.end(); ++larger) {
        int& layer = layers[larger->second];
        for (auto smaller = by_area.begin(); smaller != larger && layer < maps::max_layers_down; ++smaller) {
            if (layers[smaller->second] >= layer &&
                share_a_plane(surfaces[larger->second], surfaces[smaller->second])) {
                layer = std::min(layers[smaller->second] + 1, maps::max_layers_down);
            }
        }
    }
    return layers;
}

bool is_water(const maps::Surface& surface) {
    using enum maps::SurfaceLook;
    const maps::SurfaceLook look = maps::apparent_look(surface);
    return look == Water || look == Pond || look == Pool;
}

bool is_over_water(const maps::Surface& surface, const maps::Map& map) {
    return std::ranges::any_of(map.surfaces, [&](const maps::Surface& other) {
        return &other != &surface && other.footprint().contains(on_ground(surface.position)) && is_water(other);
    });
}

bool is_afloat(const maps::Surface& surface, const maps::Map& map) {
    return looks::design_of(surface.look).has(looks::trait::floats) && is_over_water(surface, map);
}

/// Whether the model comes close to each corner of the box, as seen from above.
bool reaches_corners(const Node& model, const Footprint& box) {
    return std::ranges::all_of(box.corners(), [&](DVec2 corner) {
        const Vec3 outward = model.pose.to_local(at_height(Vec2(corner), model.pose.position.y));
        const float distance_m = glm::length(outward);
        return std::ranges::any_of(model.mesh->vertices, [&](const Vertex& vertex) {
            return glm::dot(vertex.position, outward) >= (0.92f * distance_m - 0.25f) * distance_m;
        });
    });
}

Material plain_material(maps::SurfaceLook look) {
    if (look == maps::SurfaceLook::Water) return looks::material_of(looks::Finish::Sea, 0);
    return look == maps::SurfaceLook::Grass ? palette::grass : palette::asphalt;
}

}  // namespace

std::array<Node, 3> bay_lines(const BoxFactory& box_factory, const Footprint& bay, float y) {
    const auto line = [&, middle = bay.pose_at(y)](float width, float length, float x, float z) {
        Node node = box_factory.make({width, maps::layer_m, length}, middle * Pose{{x, 0, z}}, 0xffffff);
        node.casts_shadow = false;
        return node;
    };
    return {line(bay_line_m, bay.length, bay.width / -2, 0), line(bay_line_m, bay.length, bay.width / 2, 0),
            line(bay.width + bay_line_m, bay_line_m, 0, bay.length / -2)};
}

Scenery::Scenery(const maps::Map& map, const maps::Layout& layout, ModelCache& model_cache, std::vector<Node>& nodes)
    : ground_(map, layout),
      box_factory_(palette::asphalt),
      lawn_factory_(palette::grass),
      plain_factory_(plain_material(ground_.plain_look())),
      wheel_stop_of_bay_(map.bays.size()) {
    add_surfaces(nodes, map);
    add_footings(nodes, map);
    first_object_ = nodes.size();
    for (const maps::Object& object : map.objects) nodes.push_back(object_node(object, map, layout, model_cache));
    for (const maps::Road& road : map.roads) {
        const Pose pose = map.footprint_of(road).pose_at(maps::road_top_m - road.asset->size.y);
        nodes.push_back({.mesh = model_cache.model(*road.asset), .pose = pose, .casts_shadow = false});
    }
    for (const maps::Bay& bay : map.bays) add_bay_lines(nodes, bay.area, maps::layer_m);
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
        case maps::Obstacle::Kind::Object: return node_of_object(obstacle.index);
        case maps::Obstacle::Kind::Surface: return node_of_surface_[obstacle.index];
        case maps::Obstacle::Kind::WheelStop: return wheel_stop_of_bay_[obstacle.index];
        case maps::Obstacle::Kind::Wall: return first_wall_ + obstacle.index;
    }
    std::unreachable();
}

Node Scenery::plain_under(const Camera& camera) const {
    const float side = 6 * camera.half_height_m * std::max(camera.aspect, 1.0f);
    const Pose pose{at_height(on_ground(camera.target), ground_.plain_height() - 0.5f)};
    Node plain = plain_factory_.make({side, 1, side}, pose, ground_.plain_colour());
    plain.casts_shadow = false;
    return plain;
}

void Scenery::add_bay_lines(std::vector<Node>& nodes, const Footprint& bay, float lift_m) const {
    std::ranges::copy(bay_lines(box_factory_, bay, ground_.highest_under(bay) + lift_m), std::back_inserter(nodes));
}

/// Reaches down to the ground, if the box only just clears it, and on into it.
maps::Box Scenery::grounded(const maps::Box& box, float sunk_m) const {
    float drop = 0;
    for (const Vec3 corner : {Vec3(1, -1, 1), Vec3(1, -1, -1), Vec3(-1, -1, 1), Vec3(-1, -1, -1)}) {
        const Vec3 beside = box.pose.to_world(corner * (box.size / 2.0f + Vec3(0.05f, 0, 0.05f)));
        drop = std::max(drop, box.bottom() - ground_.height_at(beside) + sunk_m);
    }
    return {box.size + y_axis * drop, box.pose * Pose{y_axis * (drop / -2)}};
}

Node Scenery::grounded_box(const maps::Box& box, Colour colour) const {
    const auto [size, pose] = grounded(box, 0.05f);  // Which hides the bevel.
    return box_factory_.make(size, pose, colour);
}

void Scenery::add_surfaces(std::vector<Node>& nodes, const maps::Map& map) {
    const std::vector<int> layers = layers_down(map.surfaces);
    const std::vector<GroupMember> members = groups_of(map.surfaces);
    LookModels look_models;
    double water_m2 = mirroring_water_m2;
    node_of_surface_.resize(members.size());
    for (std::size_t index = 0; index < members.size(); ++index) {
        if (members[index].owner != index) continue;
        const maps::Surface& surface = map.surfaces[index];
        maps::Box box = members[index].box;
        box.pose.position.y -= maps::layer_m * layers[index];
        const bool is_obstacle = surface.solid && !surface.support;
        const Colour colour = maps::colour_of(surface.colour);
        std::optional<Node> node =
            look_models.node(maps::apparent_look(surface), is_obstacle ? grounded(box, 0) : box, colour);
        if (maps::apparent_look(surface) == maps::SurfaceLook::Grass)
            node = lawn_factory_.make(box.size, box.pose, colour);
        if (!node) node = is_obstacle ? grounded_box(box, colour) : box_factory_.make(box.size, box.pose, colour);
        node->casts_shadow = box.top() > ground_.plain_height() + 0.1f;
        if (is_water(surface) && box.size.x * box.size.z > water_m2) {
            water_m2 = box.size.x * box.size.z;
            water_height_ = box.top();
        }
        node_of_surface_[index] = nodes.size();
        nodes.push_back(std::move(*node));
    }
    for (std::size_t index = 0; index < members.size(); ++index)
        node_of_surface_[index] = node_of_surface_[members[index].owner];
}

/// What lies under a model: foam if it is a boat afloat, or a plinth that shows where a round one's box has solid
/// corners.
void Scenery::add_footings(std::vector<Node>& nodes, const maps::Map& map) {
    for (std::size_t index = 0; const maps::Surface& surface : map.surfaces) {
        const std::size_t place = node_of_surface_[index++];
        Node& model = nodes[place];
        if (!model.mesh->texture) continue;  // A plain box.
        const maps::Box box = maps::box_of(surface);
        const float base = model.pose.position.y;
        if (is_afloat(surface, map)) {
            floaters_.add(model, place);
            if (surface.look != maps::SurfaceLook::Boat) continue;
            // Water foams only round what is fixed, so a fixed box hides under the hull.
            nodes.push_back(box_factory_.make(box.size * Vec3(0.6f, 0.1f, 0.8f), model.pose, model.tint));
            nodes.back().casts_shadow = false;
        } else if (surface.solid && box.bottom() < base + highest_bumper_m &&
                   !reaches_corners(model, surface.footprint()) && !is_over_water(surface, map)) {
            nodes.push_back(box_factory_.make({box.size.x, plinth_m, box.size.z},
                                              surface.footprint().pose_at(base + plinth_m / 2),
                                              palette::paving.colour));
        }
    }
}

Node Scenery::object_node(const maps::Object& object, const maps::Map& map, const maps::Layout& layout,
                          ModelCache& model_cache) const {
    const maps::Asset& asset = *object.asset;
    return {.mesh = model_cache.model(asset),
            .pose = maps::resting_pose(object, layout, ground_),
            .tint = tint_of(asset, object.id, map.vehicle()),
            .casts_shadow = asset.category != maps::Category::Paths};
}

}  // namespace yard::models
