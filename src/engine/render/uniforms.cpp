#include "engine/render/uniforms.h"

#include "engine/core/portable.h"

namespace yard::gl {
namespace {

Vec3 linear_light(Colour colour, float strength = 1) {
    Vec3 light = channels(colour);
    for (int channel = 0; channel < 3; ++channel) light[channel] = portable::pow(light[channel], 2.2f);
    return light * strength;
}

/// The light that the tone map shows as about this colour.
Vec3 shown_as(Colour colour, float exposure) {
    Vec3 light = linear_light(colour);
    const float peak = std::max({light.x, light.y, light.z});
    if (peak > 0.76f) light *= (0.0576f / (1 - std::min(peak, 0.92f)) + 0.52f) / peak;
    const float least = std::min({light.x, light.y, light.z});
    return (light + (least < 0.04f ? 0.4f * std::sqrt(least) - least : 0.04f)) / exposure;
}

}  // namespace

FrameUniforms::FrameUniforms(const Scene& scene, const FramePlan& plan) {
    const auto& [lighting, haze, weather, asked_lens, surroundings] = scene.look;
    lens = asked_lens;
    const Refinement& refinement = plan.refinement;
    seconds = scene.seconds();
    layers = scene.layers;

    toward_sun = glm::normalize(lighting.toward_sun);
    sun = linear_light(lighting.sun, lighting.sun_strength);
    sky = linear_light(lighting.sky, lighting.ambient_strength);
    horizon = linear_light(lighting.horizon, lighting.ambient_strength);
    ground = linear_light(lighting.ground, lighting.ambient_strength);
    window_light = linear_light(lighting.windows);
    lamps = lighting.lamps;

    const Backdrop backdrop = lighting.backdrop.value_or(Backdrop{});
    backdrop_low = lighting.backdrop ? shown_as(backdrop.low, lens.exposure) : horizon * 1.3f;
    backdrop_high = lighting.backdrop ? shown_as(backdrop.high, lens.exposure) : sky * 1.3f;
    sun_glare = backdrop.sun_glare;
    clouds = backdrop.clouds;
    stars = backdrop.stars;
    haze_depth = haze.depth_m;

    wind = weather.wind;
    cloud_shadow = weather.cloud_shadow;
    snow = weather.snow;
    wetness = weather.wetness;

    area_min = surroundings.area.min;
    area_size = surroundings.has_area() ? surroundings.area.size() : Vec3(1);
    occlusion_radius = surroundings.occlusion_radius_m;
    has_occlusion = refinement.has_occlusion;
    probe = surroundings.probe.value_or(Vec3(0));
    is_room = surroundings.is_room && refinement.has_probe;
    mirror_height = surroundings.mirror_height_m.value_or(0);

    const Eye distant_sun = refinement.distant_sun.value_or(Eye{});
    world_to_distant_shadow = distant_sun.world_to_clip;
    distant_texel = refinement.distant_sun ? 1 / distant_sun.pixels_per_metre : 0;
    shadow_taps = plan.settings.shadow_taps;
    shadow_spread = (shadow_taps > 4 ? 1.9f : 1.1f) * lighting.shadow_softness / plan.settings.shadow_texels;

    grid_origin = plan.light_grid.origin;
    grid_scale = plan.light_grid.lights.empty() ? Vec2(0) : plan.light_grid.cells_per_metre;
}

ViewUniforms::ViewUniforms(const Scene& scene, const FramePlan& plan, const ViewPlan& view, const Eye& from,
                           glm::ivec4 area)
    : world_to_clip(from.world_to_clip),
      clip_to_world(from.clip_to_world),
      world_to_shadow(view.shadows.sun.world_to_clip),
      viewport(area),
      panel(Vec4(view.canvas_area) / Vec4(plan.pixels, plan.pixels)),
      shadow_tile(Vec3(view.shadows.tile) / static_cast<float>(plan.settings.shadow_texels)),
      near_texel(view.shadows.texel_m),
      eye(from.position),
      haze_start(from.target_m + scene.look.haze.start_m),
      forward(from.forward),
      pixels_per_metre(from.pixels_per_metre),
      lod_error(plan.settings.lod_error_px / from.pixels_per_metre),
      has_mirror(view.mirror.has_value()) {
    const glm::mat3 rows = glm::transpose(glm::mat3(world_to_shadow));
    shadow_slope = glm::dot(rows[2], rows[2]) / Vec2(glm::dot(rows[0], rows[0]), glm::dot(rows[1], rows[1]));
}

LightUniforms::LightUniforms(const Light& light)
    : position(light.position),
      inverse_range(1 / light.range_m),
      colour(linear_light(light.colour, light.strength)),
      shares_sun_shadow(light.shares_sun_shadow),
      direction(0),
      cone_offset(-1) {
    if (light.cone_degrees >= 180) return;
    const float outer = portable::cos(radians(light.cone_degrees));
    const float scale = 1 / (portable::cos(radians(0.45f * light.cone_degrees)) - outer);
    direction = glm::normalize(light.direction) * scale;
    cone_offset = outer * scale;
}

}  // namespace yard::gl
