#include "games/park/view/showroom.h"

#include <array>

#include "engine/geometry/modeller.h"
#include "games/park/view/target_marking.h"
#include "kits/palette/palette.h"
#include "kits/town/models/model_cache.h"

namespace yard::park {
namespace {

constexpr float platform_radius_m = 4.9f;
constexpr float platform_height_m = 0.4f;

MeshHandle platform() {
    Modeller model;
    model.cylinder(palette::kerb, platform_radius_m, platform_height_m - 0.01f, 64, 0.08f).at(0, -platform_height_m, 0);
    model.patch(palette::asphalt, circle(platform_radius_m - 0.35f, 64)).at(0, -0.005f, 0);
    model.ball(palette::lit(0xffe6a8, 0.7f), 0.09f, 8).at(platform_radius_m - 0.01f, -0.2f, 0).repeat_around_y(28);
    return model.finish();
}

MeshHandle lawn() {
    Modeller model;
    model.patch(palette::grass, circle(600, 24)).at(0, -platform_height_m, 0);
    return model.finish();
}

Node node_of(std::string_view asset_id, Vec3 position = {}) {
    const maps::Asset& asset = *maps::find_asset(asset_id);
    return {.mesh = models::model_of(asset), .pose = {position}, .tint = models::paints_of(asset).front()};
}

/// On the lawn, facing the platform.
Node in_the_distance(Node node, float degrees, float radius_m) {
    const Quat turn = rotation_about(y_axis, radians(degrees));
    node.pose = {turn * Vec3(0, -platform_height_m, -radius_m), turn};
    return node;
}

}  // namespace

Showroom::Showroom() {
    scene_.look.lighting.horizon = 0xe4f2ff;
    scene_.look.lighting.sky = 0x9fcbff;
    scene_.look.haze.depth_m = 150;
    scene_.look.lens.contact_shade_m = 0.6f;
    scene_.add_all(std::vector<Node>{{.mesh = lawn(), .casts_shadow = false},
                                     {.mesh = platform()},
                                     {.mesh = target_marking(3.4f, 5.7f), .casts_shadow = false},
                                     node_of("sedan"),
                                     node_of("cone", {-2.7f, 0, 2.3f}),
                                     node_of("cone", {2.8f, 0, -2}),
                                     node_of("streetlightCurved", {-3, 0, -2})});

    // All of it stands beyond the circle that the camera travels.
    const std::array houses{node_of("house"), node_of("houseH"), node_of("houseK"), node_of("houseWide")};
    const std::array trees{node_of("tree"), node_of("treeSmall")};
    for (int index = 0; index < 20; ++index) {
        scene_.add(in_the_distance(houses[index % 4], index * 18, 58 + index % 3 * 3));
    }
    for (int index = 0; index < 70; ++index) {
        scene_.add(in_the_distance(trees[index % 2], index * 137.5f, 36 + index * 0.24f));
    }
}

Camera Showroom::camera(float seconds, float aspect) {
    const bool is_wide = aspect > 1;
    const Quat turn = rotation_about(y_axis, 0.85f - seconds * 0.1f);
    const float half_height_m = is_wide ? std::max(4.3f, 9.2f / aspect) : 5.2f / aspect;
    const Vec3 aside = is_wide ? Vec3(-0.36f * half_height_m * aspect, 0, 0) : Vec3(0, -0.16f * half_height_m, 0);
    return {.target = y_axis * 1.1f + turn * aside,
            .offset = turn * Vec3(0, 3.9f, 16),
            .half_height_m = half_height_m,
            .aspect = aspect,
            .projection = Projection::Perspective};
}

}  // namespace yard::park
