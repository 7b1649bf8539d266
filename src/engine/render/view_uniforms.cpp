#include "engine/render/view_uniforms.h"

#include <glm/matrix.hpp>

#include "engine/core/portable.h"

namespace yard::gl {
namespace {

Vec3 linear_light(Colour colour, float strength) {
    Vec3 light = channels(colour);
    for (int channel = 0; channel < 3; ++channel) light[channel] = portable::pow(light[channel], 2.2f);
    return light * strength;
}

}  // namespace

ViewUniforms view_uniforms(const Camera& camera, const Camera& sun, const Scene& scene, glm::ivec4 viewport,
                           const QualitySettings& quality) {
    const Lighting& lighting = scene.lighting;
    const Mat4 projection = camera.projection_matrix();
    const Mat4 world_to_clip = projection * camera.view_matrix();
    const Mat4 sun_projection = sun.projection_matrix();
    const float sun_depth_scale = sun_projection[2][2] / sun_projection[0][0];
    const Backdrop backdrop = lighting.backdrop.value_or(Backdrop{lighting.horizon, lighting.sky});
    const float backdrop_strength = lighting.backdrop ? 1 : lighting.ambient_strength * 1.3f;
    return {
        .world_to_clip = world_to_clip,
        .world_to_sun = sun_projection * sun.view_matrix(),
        .clip_to_world = glm::inverse(world_to_clip),
        .viewport = viewport,
        // A parallel view keeps an eye too, so that highlights slide over flat glass as things move.
        .eye = camera.target + camera.offset,
        .haze_start = glm::length(camera.offset) + lighting.haze_start_m,
        .forward = glm::normalize(-camera.offset),
        .haze_depth = lighting.haze_depth_m,
        .toward_sun = glm::normalize(lighting.toward_sun),
        .occlusion_radius = lighting.occlusion_radius_m,
        .sun = linear_light(lighting.sun, lighting.sun_strength),
        .shadow_texel = 2 * sun.half_height_m / quality.shadow_texels,
        .sky = linear_light(lighting.sky, lighting.ambient_strength),
        .shadow_slope = sun_depth_scale * sun_depth_scale,
        .horizon = linear_light(lighting.horizon, lighting.ambient_strength),
        .shadow_taps = static_cast<float>(quality.shadow_taps),
        .ground = linear_light(lighting.ground, lighting.ambient_strength),
        .pixels_per_metre = projection[1][1] * viewport.w / 2,
        .backdrop_low = linear_light(backdrop.low, backdrop_strength),
        .layers = static_cast<float>(scene.layers),
        .backdrop_high = linear_light(backdrop.high, backdrop_strength),
        .sun_glare = backdrop.sun_glare,
    };
}

}  // namespace yard::gl
