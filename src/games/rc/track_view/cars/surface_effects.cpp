#include "games/rc/track_view/cars/surface_effects.h"

#include "games/rc/sim/chassis.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {
namespace {

/// Rates are for each second at top speed.
struct LooseGround {
    Surface surface;
    Tread tread;
    std::array<Colour, 1> dust;
    float dust_opacity;
    std::array<Colour, 2> specks;
    float speck_rate;
};

constexpr auto loose_grounds = std::to_array<LooseGround>({
    {Surface::Carpet, {0.05f, 0x6a6270, 0.2f}, {0xe8e0e8}, 0.07f, {0xf0e8e0, 0xb8b0c0}, 8},
    {Surface::Grass, {0.055f, 0x3c6a22, 0.5f}, {0xb8d890}, 0.08f, {0x58a832, 0xa8d850}, 160},
    {Surface::Soil, {0.055f, 0x4a2e1a, 0.55f}, {0xc89c70}, 0.5f, {0x4a3020, 0x8a7a68}, 130},
    {Surface::Sand, {0.06f, 0x9a7440, 0.55f}, {0xfff0c8}, 0.55f, {0xf4e0b0, 0xc8a060}, 90},
    {Surface::Wet, {0.05f, 0x40607c, 0.3f}, {0xe0f2ff}, 0.5f, {0xffffff, 0xa0d8ff}, 180},
    {Surface::Ice, {0.025f, 0x70a8d0, 0.35f}, {0xf0faff}, 0.1f, {0xffffff, 0xd0f0ff}, 40},
});

constexpr std::array<Colour, 3> boost_colours{0x38d8ff, 0xd8f8ff, 0xffd23e};

}  // namespace

const Tread* roll_on_surface(Debris& debris, const TyreContact& tyre) {
    // They keep most of the car's speed, or the camera would be past them at once.
    const Vec3 carried = tyre.velocity * 0.92f;
    if (tyre.surface == Surface::Boost) {
        debris.sparks.emit({tyre.point, debris.due(260, tyre.elapsed_s), 1.6f, 0.7f, gravity_mps2, boost_colours, 1,
                            tyre.velocity * 1.1f});
        return &rubber_tread;
    }
    const auto ground = std::ranges::find(loose_grounds, tyre.surface, &LooseGround::surface);
    if (ground == loose_grounds.end()) return roll_on_hard_floor(debris, tyre);
    const float churning_s =
        tyre.elapsed_s * glm::length(tyre.velocity) / chassis::top_speed_mps * (tyre.is_scuffing ? 2 : 1);
    debris.smoke.emit(
        {tyre.point, debris.due(70, churning_s), 1.2f, 0.32f, 0, ground->dust, ground->dust_opacity, carried});
    debris.specks.emit(
        {tyre.point, debris.due(ground->speck_rate, churning_s), 2.2f, 0.7f, gravity_mps2, ground->specks, 1, carried});
    return &ground->tread;
}

}  // namespace yard::rc
