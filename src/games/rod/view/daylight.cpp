#include "games/rod/view/daylight.h"

#include <array>
#include <cmath>
#include <utility>

namespace yard::rod {
namespace {

constexpr float lamps_on_darkness = 0.3f;

/// By day the sun is to one side of the opening camera, so it lights the rod's left and its shadows show. The setting
/// sun and the moon are ahead of that camera, and low enough to be in its view.
constexpr std::array<Sky, 3> skies{{
    {.lighting = {.toward_sun = {0.2f, 0.47f, -0.86f},
                  .sun = 0xffe4b0,
                  .sun_strength = 1.6f,
                  .sky = 0xaeb6ff,
                  .horizon = 0xf6dcd4,
                  .ground = 0xe6b48a,
                  .ambient_strength = 0.62f},
     .backdrop = {.low = 0xffd4a4, .high = 0x48a4f0, .sun_glare = 0.6f, .clouds = 0.42f},
     .haze_depth_m = 250,
     .heat_haze = 1},
    {.lighting = {.toward_sun = {-0.85f, 0.112f, 0.51f},
                  .sun = 0xffa048,
                  .sun_strength = 3.2f,
                  .sky = 0x8884f8,
                  .horizon = 0xdca0c0,
                  .ground = 0xc47c6c,
                  .ambient_strength = 0.54f},
     .backdrop = {.low = 0xfca068, .high = 0x4444a8, .sun_glare = 0.36f, .clouds = 0.38f, .stars = 0.15f},
     .haze_depth_m = 340,
     .heat_haze = 0.5f,
     .darkness = 0.55f},
    {.lighting = {.toward_sun = {-0.7f, 0.118f, 0.7f},
                  .sun = 0xb0ccff,
                  .sun_strength = 1,
                  .sky = 0x7498f8,
                  .horizon = 0x8094e4,
                  .ground = 0x585c9c,
                  .ambient_strength = 0.5f},
     .backdrop = {.low = 0x34407e, .high = 0x0e1438, .sun_glare = 0.4f, .clouds = 0.26f, .stars = 1},
     .haze_depth_m = 240,
     .darkness = 1},
}};

Sky between(Sky sky, const Sky& to, float share) {
    // Over the top, since the straight way from one side of the sky to the other runs along the ground.
    sky.lighting.toward_sun =
        glm::mix(sky.lighting.toward_sun, to.lighting.toward_sun, share) + y_axis * (0.5f * share * (1 - share));
    for (Colour Lighting::* const colour : {&Lighting::sun, &Lighting::sky, &Lighting::horizon, &Lighting::ground})
        sky.lighting.*colour = blend(sky.lighting.*colour, to.lighting.*colour, share);
    for (float Lighting::* const strength : {&Lighting::sun_strength, &Lighting::ambient_strength})
        sky.lighting.*strength = glm::mix(sky.lighting.*strength, to.lighting.*strength, share);
    for (Colour Backdrop::* const colour : {&Backdrop::low, &Backdrop::high})
        sky.backdrop.*colour = blend(sky.backdrop.*colour, to.backdrop.*colour, share);
    for (float Backdrop::* const amount : {&Backdrop::sun_glare, &Backdrop::clouds, &Backdrop::stars})
        sky.backdrop.*amount = glm::mix(sky.backdrop.*amount, to.backdrop.*amount, share);
    for (float Sky::* const amount : {&Sky::haze_depth_m, &Sky::heat_haze, &Sky::darkness})
        sky.*amount = glm::mix(sky.*amount, to.*amount, share);
    return sky;
}

}  // namespace

const Sky& Daylight::sky_at(Hour hour) { return skies[std::to_underlying(hour)]; }

bool Daylight::move_toward(Hour hour, float elapsed_s) {
    const std::optional<Hour> before = std::exchange(hour_, hour);
    if (before == hour && progress_ == 1) return false;
    if (before && before != hour) {
        from_ = now_;
        progress_ = 0;
    }
    progress_ = std::min(progress_ + elapsed_s / change_s, 1.0f);
    const float share = std::ceil(progress_ * steps) / steps;
    now_ = share < 1 ? between(from_, sky_at(hour), share) : sky_at(hour);
    return true;
}

void Daylight::apply_to(Look& look) const {
    look.lighting = now_.lighting;
    look.lighting.backdrop = now_.backdrop;
    look.lighting.min_shadow_reach_m = 14;
    look.lighting.lamps = now_.darkness > lamps_on_darkness ? std::to_underlying(Lamp::Night) : 0;
    look.haze = {18, now_.haze_depth_m};
    look.lens = {
        .bloom = 0.5f + 0.4f * now_.darkness, .vignette = 0.14f + 0.2f * now_.darkness, .heat_haze = now_.heat_haze};
}

}  // namespace yard::rod
