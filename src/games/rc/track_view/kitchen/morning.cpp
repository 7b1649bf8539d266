#include "engine/geometry/modeller.h"
#include "engine/scene/precipitation.h"
#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/room_models.h"
#include "games/rc/venues/kitchen/room.h"

namespace yard::rc::kitchen {
namespace {

/// The sharp shadows must reach far enough toward so low a sun to take in the ceiling.
constexpr Lighting morning{.toward_sun = {0.79f, 0.38f, 0.48f},
                           .sun = 0xffcf88,
                           .sun_strength = 2.5f,
                           .sky = 0x8ea4f4,
                           .horizon = 0xb4b0e4,
                           .ground = 0xd8a890,
                           .ambient_strength = 0.62f,
                           .min_shadow_reach_m = 14,
                           .backdrop = Backdrop{0xffe0b4, 0x86bcf8, 1, 0.3f}};

MeshHandle pendant() {
    constexpr float drop_m = room_size.y - headroom_m - 1.5f;
    Modeller model;
    model.cylinder(iron, 0.08f, drop_m, 4).at(0, -drop_m, 0);
    model.lathe(gloss(teal), joined({arc({0, 0}, 2.6f, 0, 78, 5), {{0.5f, 3.4f}}}), 18).at(0, -drop_m, 0);
    model.cylinder(lit(lamplight, 0.35f), 2.45f, 0.1f, 18).at(0, -drop_m - 0.05f, 0);
    model.ball(lit(0xfff0d0, 1), 0.7f, 10).at(0, -drop_m - 0.2f, 0);
    model.light({.position = y_axis * -drop_m, .colour = lamplight, .strength = 2, .range_m = 34, .cone_degrees = 42});
    return model.finish();
}

/// From the middle of some of the panes down to the floor.
void add_shafts(std::vector<Sprite>& sprites) {
    constexpr auto panes = std::to_array<Vec3>({{50, 16, -19},
                                                {50, 18, -4},
                                                {50, 13, 5},
                                                {50, 18, 20},
                                                {50, 14, 29},
                                                {33, 18, 40},
                                                {22, 14, 40},
                                                {5, 18, 40},
                                                {-5, 14, 40},
                                                {28, 25, 18},
                                                {40, 25, 28}});
    for (const Vec3 pane : panes) {
        const Vec3 half = morning.toward_sun * (-pane.y / morning.toward_sun.y / 2);
        sprites.push_back({pane + half * 0.8f, x_axis * 2.2f, half, morning.sun, 1, 0.14f, Sprite::Shape::Streak});
    }
}

/// Puffs that leave the place one after another, each growing and fading as it goes.
void add_plume(Scene& scene, Vec3 from, Vec3 travel, float radius_m, float life_s) {
    constexpr int puffs = 9;
    for (int puff = 0; puff < puffs; ++puff) {
        const float age = glm::fract(scene.seconds() / life_s + static_cast<float>(puff) / puffs);
        const Vec3 wander = Vec3(puff % 3 - 1, 0, puff % 2 - 0.5f) * (radius_m * age * 0.5f);
        scene.sprites.push_back({.centre = from + travel * age + wander,
                                 .across = x_axis * (radius_m * (0.2f + age)),
                                 .opacity = 2.4f * age * (1 - age) * (1 - age),
                                 .glow = 0.8f});
    }
}

void fill_kitchen_air(Scene& scene, const Camera& camera, Vec3 velocity) {
    static constexpr std::array<Colour, 1> pale{0xffffff};
    constexpr Precipitation motes{{Sprite::Shape::Streak, 0.003f}, 70, {0.03f, -0.02f, 0}, 0.06f, pale, 0.7f};
    add_precipitation(scene, motes, camera.target + y_axis * 0.8f, {5, 1.8f, 5});
    for (Sprite& mote : std::span(scene.sprites).last(motes.count)) mote.along += velocity * 0.009f;

    for (const Item& item : fixed_items()) {
        const auto at = [&](float y, float z) { return item.pose().to_world(Vec3(0, y, z) * item.scale); };
        if (item.kind == Kind::Kettle) add_plume(scene, at(3.3f, 2.8f), {4, 5, 2}, 2.2f, 2.5f);
        if (item.kind == Kind::Saucepan) add_plume(scene, at(2, 0), y_axis * 5.0f, 1.6f, 4);
        if (item.kind != Kind::Tap) continue;
        for (int drip = 0; drip < 5; ++drip) {
            const float age = glm::fract(scene.seconds() * 0.7f + drip / 5.0f);
            scene.sprites.push_back({at(3 - 3.7f * age * age, 4.8f), x_axis * 0.07f, y_axis * (0.25f * age), 0xcfeeff,
                                     1, 1, Sprite::Shape::Streak});
        }
    }
}

}  // namespace

void light_for_morning(VenueScene& venue_scene) {
    venue_scene.look = {.lighting = morning,
                        .haze = {12, 900},
                        .weather = {.wind = {-0.5f, -0.3f}},
                        .lens = {.exposure = 1, .bloom = 0.7f, .vignette = 0.25f},
                        .surroundings = {.area = {room_size * Vec3(-0.5f, 0, -0.5f), room_size * Vec3(0.5f, 1, 0.5f)},
                                         .occlusion_radius_m = 2.5f,
                                         .probe = Vec3(0, 8, 0),
                                         .is_room = true,
                                         .mirror_height_m = 0}};
    venue_scene.fill_air = fill_kitchen_air;
    add_shafts(venue_scene.sprites);
    const MeshHandle lamp = pendant();
    for (const Vec2 place : {Vec2(-26, -16), Vec2(-7, -30), Vec2(14, -18), Vec2(-26, 22), Vec2(8, 20), Vec2(35, 6)})
        venue_scene.nodes.push_back(
            {.mesh = lamp, .pose = {at_height(place, room_size.y)}, .casts_shadow = false, .coarseness = 2});
}

}  // namespace yard::rc::kitchen
