#include "games/park/view/car_trails.h"

namespace yard::park {
namespace {

constexpr float tyre_width_m = 0.32f;
constexpr float exhaust_period_s = 0.07f;
constexpr float least_dusty_mps = 2;

/// Hard ground takes no mark, so its opacity is 0.
Tread tread_on(maps::SurfaceLook ground, const Weather& weather) {
    using enum maps::SurfaceLook;
    if (ground == Water) return {tyre_width_m, 0, 0};
    if (ground == Snow || weather.snow > 0) return {tyre_width_m, 0x7888b4, 0.58f};
    if (ground == Sand || ground == Soil) return {tyre_width_m, 0x9c7858, 0.36f};
    return {tyre_width_m, 0x587050, ground == Grass ? 0.26f : 0};
}

}  // namespace

void CarTrails::clear(Scene& scene) {
    scene.tyre_marks.clear();
    tracks_ = {};
    puffs_.clear();
}

void CarTrails::update(Scene& scene, const CarView& car, const maps::Ground& ground, const Weather& weather,
                       float elapsed_s, bool raises_puffs) {
    puffs_.advance(elapsed_s);
    const auto puff = [&](Vec3 origin, Colour colour, float opacity) {
        if (!raises_puffs) return;
        puffs_.emit({.origin = origin,
                     .count = 1,
                     .speed_mps = 1.4f,
                     .lifetime_s = 1.1f,
                     .gravity_mps2 = -0.8f,
                     .colours = {&colour, 1},
                     .opacity = opacity,
                     .velocity = at_height(weather.wind, 0)});
    };
    for (std::size_t wheel = 0; wheel < tracks_.size(); ++wheel) {
        const Vec3 contact = car.wheel_contact(wheel);
        const maps::Terrain terrain = ground.terrain_at(on_ground(contact));
        const Tread tread = tread_on(terrain.look, weather);
        if (tread.opacity == 0) {
            tracks_[wheel].lift();
            continue;
        }
        const bool has_marked = tracks_[wheel].roll_to(scene.tyre_marks, contact + y_axis * 0.012f, y_axis, tread);
        if (has_marked && wheel >= 2 && terrain.look != maps::SurfaceLook::Grass && car.speed_mps() > least_dusty_mps)
            puff(contact + y_axis * 0.2f, weather.snow > 0 ? 0xffffff : terrain.colour, 0.45f);
    }
    seconds_to_exhaust_ -= elapsed_s;
    if (seconds_to_exhaust_ >= 0) return;
    seconds_to_exhaust_ = exhaust_period_s;
    // It shows most in cold or damp air.
    puff(car.tail_pipe(), 0xf0f0f4, 0.1f + 0.14f * (weather.snow + weather.wetness));
}

}  // namespace yard::park
