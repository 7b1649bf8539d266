#include "games/park/view/showroom.h"

#include <array>

#include "engine/geometry/modeller.h"
#include "games/park/view/target_marking.h"
#include "kits/palette/palette.h"

namespace yard::park {
namespace {

constexpr float platform_radius_m = 4.9f;
constexpr float platform_height_m = 0.4f;

MeshHandle platform() {
    Modeller model;
    model.cylinder(palette::paving, platform_radius_m + 0.7f, 0.05f, 48, 0.02f);
    model.cylinder(palette::kerb, platform_radius_m, platform_height_m - 0.01f, 64, 0.08f);
    model.patch(palette::asphalt, circle(platform_radius_m - 0.35f, 64)).at(0, platform_height_m - 0.005f, 0);
    model.ball(palette::lit(0xffd890, 0.7f), 0.09f, 8).at(platform_radius_m - 0.01f, 0.22f, 0).repeat_around_y(28);
    return model.finish();
}

/// Its houses and trees stand beyond the circle that the camera travels, facing the platform.
maps::Map village_green() {
    maps::Map map{
        .surfaces = {{.position = {0, -0.25, 0}, .size = {1200, 0.5, 1200}, .colour = "#92bb68", .support = true}},
        .mood = maps::Mood::Golden};
    // Hidden under the platform, these keep the grass off it.
    for (int turn = 0; turn < 4; ++turn) map.bays.push_back({.area = {{}, 7.7, 7.7, 22.5 * turn}});
    const auto place = [&](std::string_view asset, double degrees, double radius_m) {
        map.objects.push_back({"", maps::find_asset(asset), at_height(turned({0, -radius_m}, degrees), 0), degrees});
    };
    constexpr std::array houses{"house", "houseH", "houseK", "houseWide"};
    for (int index = 0; index < 16; ++index) {
        place(houses[index % 4], index * 22.5, 37 + index % 3 * 2);
        place("streetlightCurved", index * 22.5 + 11, 29);
    }
    for (int index = 0; index < 110; ++index)
        place(index % 2 == 0 ? "tree" : "treeSmall", index * 137.5, index < 24 ? 23 + index * 0.35 : 38 + index * 0.3);
    return map;
}

}  // namespace

Showroom::Showroom() : Showroom(village_green()) {}

Showroom::Showroom(const maps::Map& village, std::vector<Node> nodes)
    : scenery_(village, {}, model_cache_, nodes),
      atmosphere_(village, {}, scenery_, nodes, models::Viewpoint::Orbiting) {
    scene_.add_all(nodes);
    scene_.add({.mesh = platform()});
    scene_.add({.mesh = target_marking(3.4f, 5.7f), .pose = {y_axis * platform_height_m}, .casts_shadow = false});
    const auto exhibit = [&](std::string_view asset_id, float x, float z) {
        const maps::Asset& asset = *maps::find_asset(asset_id);
        scene_.add({.mesh = model_cache_.model(asset),
                    .pose = {{x, platform_height_m, z}},
                    .tint = models::paints_of(asset).front(),
                    .lamps = std::to_underlying(Lamp::Head)});
    };
    exhibit("sedan", 0, 0);
    exhibit("cone", -2.7f, 2.3f);
    exhibit("cone", 2.8f, -2);
    exhibit("streetlightCurved", -3, -2);
}

Camera Showroom::show(float seconds, float aspect) {
    const bool is_wide = aspect > 1;
    const Quat turn = rotation_about(y_axis, 0.85f - seconds * 0.1f);
    const float half_height_m = is_wide ? std::max(4.3f, 9.2f / aspect) : 5.2f / aspect;
    const Vec3 aside = is_wide ? Vec3(-0.36f * half_height_m * aspect, 0, 0) : Vec3(0, -0.16f * half_height_m, 0);
    const Camera camera{.target = y_axis * (platform_height_m + 1.1f) + turn * aside,
                        .offset = turn * Vec3(0, 3.9f, 16),
                        .half_height_m = half_height_m,
                        .aspect = aspect,
                        .projection = Projection::Perspective};

    scene_.begin_frame(seconds - std::exchange(seconds_, seconds));
    atmosphere_.add_to(scene_, scenery_, camera);
    atmosphere_.add_falling(scene_, camera);
    scene_.look.haze = {8, 60};
    scene_.look.lighting.lamps = std::to_underlying(Lamp::Night);
    scene_.look.lens.tilt_shift = 0.7f;
    scene_.frame_lights.push_back({.position = turn * Vec3(2, 5, 5), .colour = 0xffe4c8, .strength = 1, .range_m = 13});
    return camera;
}

}  // namespace yard::park
