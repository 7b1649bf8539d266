#include "games/park/view/showroom.h"

#include "games/park/view/target_marking.h"
#include "geometry/modeller.h"
#include "models/kit.h"
#include "models/palette.h"

namespace yard::park {
namespace {

constexpr float platform_radius_m = 4.9f;
constexpr float platform_height_m = 0.4f;

MeshHandle platform() {
    Modeller model;
    model.cylinder(palette::grass, 400, 1, 8).at(0, -1 - platform_height_m, 0);
    model.cylinder(palette::kerb, platform_radius_m, platform_height_m - 0.01f, 64, 0.08f).at(0, -platform_height_m, 0);
    model.patch(palette::asphalt, circle(platform_radius_m - 0.35f, 64)).at(0, -0.005f, 0);
    model.ball(palette::lit(0xffe6a8, 0.7f), 0.09f, 8).at(platform_radius_m - 0.01f, -0.2f, 0).repeat_around_y(28);
    return model.finish();
}

}  // namespace

Showroom::Showroom() {
    const auto add = [this](std::string_view id, Vec3 position) {
        const maps::Asset& asset = *maps::find_asset(id);
        scene_.nodes.push_back(
            {.mesh = models::model_of(asset), .pose = {position}, .tint = models::paints_of(asset).front()});
    };
    scene_.lighting.haze_start_m = 6;
    scene_.lighting.haze_depth_m = 70;
    scene_.lighting.crevice_reach_m = 0.6f;
    scene_.nodes.push_back({.mesh = platform()});
    scene_.nodes.push_back({.mesh = target_marking(3.4f, 5.7f), .casts_shadow = false});
    add("sedan", {0, 0, 0});
    add("cone", {-2.7f, 0, 2.3f});
    add("cone", {2.8f, 0, -2});
    add("streetlightCurved", {-3, 0, -2});

    add("tree", {});
    const Node tree = scene_.nodes.back();
    scene_.nodes.pop_back();
    for (int index = 0; index < 46; ++index) {
        // The golden angle spreads them evenly, beyond the circle that the camera travels.
        const Quat turn = rotation_about(y_axis, index * 2.39996f);
        Node& placed = scene_.nodes.emplace_back(tree);
        placed.pose = {turn * Vec3(27 + index * 0.45f, -platform_height_m, 0), turn};
        placed.scale = 0.8f + index % 4 * 0.15f;
    }
}

Camera Showroom::camera(float seconds, float aspect) {
    const bool is_wide = aspect > 1;
    const Quat turn = rotation_about(y_axis, seconds * 0.12f - 0.65f);
    const float half_height_m = is_wide ? std::max(4.3f, 9.2f / aspect) : 5.2f / aspect;
    const Vec3 aside = is_wide ? Vec3(-0.36f * half_height_m * aspect, 0, 0) : Vec3(0, -0.16f * half_height_m, 0);
    return {.target = y_axis * 0.7f + turn * aside,
            .offset = turn * Vec3(0, 7.2f, 17),
            .half_height_m = half_height_m,
            .aspect = aspect,
            .projection = Projection::Perspective};
}

}  // namespace yard::park
