// view_uniforms.h: what every shader knows about the view that is being drawn.
#pragma once

#include "engine/scene/camera.h"
#include "engine/scene/quality.h"

namespace yard::gl {

/// Matches the View block in shaders/common.glsl, where a float fills the gap after each vec3.
/// Colours are linear light, already scaled by their strengths.
struct ViewUniforms {
    Mat4 world_to_clip;
    Mat4 world_to_sun;
    Mat4 clip_to_world;
    Vec4 viewport;  ///< Left, bottom, width and height in pixels.
    Vec3 eye;
    float haze_start;  ///< Depth from the eye.
    Vec3 forward;
    float haze_depth;
    Vec3 toward_sun;
    float occlusion_radius;
    Vec3 sun;
    float shadow_texel;  ///< Its width in metres.
    Vec3 sky;
    float shadow_slope;  ///< Turns a normal in the sun's clip space into a slope of depth.
    Vec3 horizon;
    float shadow_taps;
    Vec3 ground;
    float pixels_per_metre;  ///< Where clip w is 1.
    Vec3 backdrop_low;
    float layers;
    Vec3 backdrop_high;
    float sun_glare;
};

[[nodiscard]] ViewUniforms view_uniforms(const Camera& camera, const Camera& sun, const Scene& scene,
                                         glm::ivec4 viewport, const QualitySettings& quality);

}  // namespace yard::gl
