#include "games/rc/view/shop/night_lights.h"

#include "engine/geometry/modeller.h"
#include "engine/scene/precipitation.h"
#include "games/rc/sim/shop/shop.h"

namespace yard::rc {
namespace {

/// The sun stands in for the night sky in the roof lights. It is steep, so that lamps can borrow its shadows.
constexpr Lighting night{.toward_sun = {-0.2f, 0.96f, 0.17f},
                         .sun = 0x9db8ff,
                         .sun_strength = 0.12f,
                         .sky = 0x8494ec,
                         .horizon = 0x9c98dc,
                         .ground = 0xa888a8,
                         .ambient_strength = 0.31f,
                         .min_shadow_reach_m = 7,
                         .shadow_softness = 1.4f,
                         .backdrop = Backdrop{0x241f52, 0x241f52}};

constexpr Colour ice = 0x8fd0ff, rose = 0xff7ac8, mint = 0x7dffd8, violet = 0xb592ff;

struct NightLight {
    Vec3 place;
    Colour colour;
    float range_m;
};

constexpr auto night_lights = std::to_array<NightLight>({
    // The tops of the shelves, and the aisle that the course leaves out.
    {{-27, 10, -26}, ice, 11},
    {{-35, 10, -14}, violet, 10},
    {{-16, 10, -17}, rose, 10},
    {{-15, 10, -29}, violet, 8},
    {{-41, 3, -14}, mint, 11},
    {{-28, 3.5f, -16.7f}, rose, 9},
    // The stockroom's mezzanine and racks.
    {{34, 8, -18}, ice, 11},
    {{34, 3, -19}, mint, 8},
    {{34, 5, 1}, ice, 9},
    {{24, 3, -1}, mint, 9},
    {{47, 1.3f, -1}, ice, 8},
    {{29, 1.3f, -38}, mint, 8},
    {{41, 1.3f, -38}, ice, 8},
    // The counter, the table and the stunts.
    {{31, 6.5f, 17}, rose, 11},
    {{-14, 1.8f, 12}, ice, 7},
    {{-34, 4, 2}, rose, 10},
    {{-14, 4, -1}, mint, 10},
    {{-9, 3.4f, 25}, rose, 10},
    {{-17, 5, 17}, violet, 6},
    // Corners where a prize is hidden.
    {{-46, 1.5f, -36}, ice, 4},
    {{-48, 1.5f, 38}, rose, 4},
    {{27, 1.5f, 12}, ice, 4},
    {{34, 2, 38}, ice, 5},
    // The giants.
    {{-29.5f, 4, 27}, rose, 9},
    {{8, 3, -17}, ice, 9},
    {{9, 3, -4}, mint, 9},
    {{16, 3, -32}, rose, 8},
    {{18, 4, 18}, violet, 9},
});

/// Dust, which shows where light falls on it, and streaks with the camera's speed.
void add_motes(Scene& scene, const Camera& camera, Vec3 velocity) {
    static constexpr std::array<Colour, 1> pale{0xffffff};
    constexpr Precipitation motes{{Sprite::Shape::Streak, 0.003f}, 80, {0.02f, -0.03f, 0}, 0.06f, pale, 0.8f};
    add_precipitation(scene, motes, camera.target + y_axis * 0.8f, {5, 1.8f, 5});
    for (Sprite& mote : std::span(scene.sprites).last(motes.count)) mote.along += velocity * 0.009f;
}

}  // namespace

void light_for_night(VenueScene& venue_scene) {
    venue_scene.look = {.lighting = night,
                        .haze = {8, 130},
                        .lens = {.exposure = 1.1f, .bloom = 0.8f, .vignette = 0.28f},
                        .surroundings = {.area = {Shop::size * Vec3(-0.5f, 0, -0.5f), Shop::size * Vec3(0.5f, 1, 0.5f)},
                                         .occlusion_radius_m = 2,
                                         .probe = Vec3(-10, 5, 0),
                                         .is_room = true,
                                         .mirror_height_m = 0}};
    venue_scene.fill_air = add_motes;
    Modeller lamps;
    for (const auto& [place, colour, range_m] : night_lights) lamps.light({place, colour, 1.1f, range_m});
    venue_scene.nodes.push_back({.mesh = lamps.finish()});
}

}  // namespace yard::rc
