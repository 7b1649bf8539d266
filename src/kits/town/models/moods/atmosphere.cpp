#include "kits/town/models/moods/atmosphere.h"

namespace yard::models {
namespace {

constexpr float styled_half_height_m = 12.5f;
/// Occlusion reaches this far past the way from the spawn to the target, and blurs if its area is much wider.
constexpr float play_margin_m = 44;
constexpr float least_margin_m = 16;
constexpr float max_play_m = 100;
constexpr float perspective_reach_m = 24;
/// Roads and yards are swept, so their paint still shows.
constexpr float swept_snow_share = 0.5f;

Bounds area_round(Vec2 from, Vec2 to, float ground_m) {
    return {at_height(glm::min(from, to) - play_margin_m, ground_m), at_height(glm::max(from, to) + play_margin_m, 12)};
}

void colour_for_season(std::vector<Node>& nodes, const maps::Map& map, const Scenery& scenery, const MoodStyle& style) {
    using enum maps::Obstacle::Kind;
    for (Node& node : nodes) {
        node.brightness *= style.lamp_brightness;
        if (!node.casts_shadow) node.weathering *= 1 - style.look.weather.snow * (1 - swept_snow_share);
    }
    for (std::size_t index = 0; index < map.surfaces.size(); ++index) {
        const maps::SurfaceLook look = maps::apparent_look(map.surfaces[index]);
        Node& node = nodes[scenery.node_of({Surface, index})];
        if (look == maps::SurfaceLook::Grass) node.tint = style.lawn_colour(node.tint);
        if (look == maps::SurfaceLook::Grass || look == maps::SurfaceLook::Snow) node.weathering = 1;
    }
    Random random(1);
    for (std::size_t index = 0; index < map.objects.size(); ++index) {
        const maps::Asset& asset = *map.objects[index].asset;
        Node& node = nodes[scenery.node_of({Object, index})];
        if (has_leaves(asset)) node.tint = style.leaves[random.below(style.leaves.size())];
        // Nothing collides with a tree, so each may have grown in its own way.
        if (asset.category == maps::Category::Nature && asset.body == maps::Body::None)
            node.scale = random.between(1.1f, 1.4f);
    }
}

}  // namespace

Atmosphere::Atmosphere(const maps::Map& map, const maps::Layout& layout, const Scenery& scenery,
                       std::vector<Node>& nodes, Viewpoint viewpoint)
    : style_(&style_of(map.mood)), cover_(Lawns(map, layout, scenery.ground()), *style_, viewpoint) {
    colour_for_season(nodes, map, scenery, *style_);
    const Vec2 spawn = on_ground(map.spawn_position);
    const Vec2 way = glm::clamp(Vec2(map.target.centre) - spawn, -max_play_m, max_play_m);
    surroundings_ = {.area = area_round(spawn, spawn + way, scenery.ground().plain_height()),
                     .probe = Vec3(map.spawn_position) + y_axis * 3.5f,
                     .mirror_height_m = style_->look.weather.wetness > 0 ? maps::road_top_m : scenery.water_height()};
}

void Atmosphere::add_to(Scene& scene, const Scenery& scenery, const Camera& camera) {
    const Vec2 target = on_ground(camera.target);
    Bounds& area = surroundings_.area;
    if (target != glm::clamp(target, on_ground(area.min) + least_margin_m, on_ground(area.max) - least_margin_m)) {
        area = area_round(target, target, area.min.y);
        surroundings_.probe = at_height(target, area.min.y + 3.5f);
    }

    scene.look = style_->look;
    scene.look.surroundings = surroundings_;
    const float zoom = camera.half_height_m / styled_half_height_m;
    scene.look.haze = {zoom * style_->look.haze.start_m, zoom * style_->look.haze.depth_m};

    Node& plain = scene.frame_nodes.emplace_back(scenery.plain_under(camera));
    if (scenery.ground().plain_look() == maps::SurfaceLook::Grass) plain.tint = style_->lawn_colour(plain.tint);

    const float steepness = std::max(glm::normalize(camera.offset).y, 0.4f);
    const float reach_m = camera.half_height_m * glm::length(Vec2(camera.aspect, 1 / steepness));
    cover_.follow(scene, target, camera.projection == Projection::Perspective ? perspective_reach_m : reach_m);
}

void Atmosphere::add_falling(Scene& scene, const Camera& camera) const {
    constexpr float height_m = 7;
    // The box grows in steps, since everything in it jumps when it does.
    float side_m = 32;
    while (side_m < 2.4f * camera.half_height_m * glm::length(Vec2(camera.aspect, 1))) side_m *= 2;
    add_precipitation(scene, style_->fall, at_height(on_ground(camera.target), height_m / 2),
                      {side_m, height_m, side_m});
}

}  // namespace yard::models
