// uniforms.h: what every shader knows. Each struct matches a block in shaders/common.glsl, where a float fills the gap
// after each vec3. Colours are linear light, already scaled by their strengths.
#pragma once

#include "engine/frame/frame_plan.h"

namespace yard::gl {

/// In the order of their bindings.
inline constexpr std::array block_names{"Frame", "View", "Lights"};

struct FrameUniforms {
    Mat4 world_to_distant_shadow;
    Vec3 toward_sun;
    float seconds;
    Vec3 sun;
    float cloud_shadow;
    Vec3 sky;
    float snow;
    Vec3 horizon;
    float wetness;
    Vec3 ground;
    float layers;
    Vec3 backdrop_low;
    float sun_glare;
    Vec3 backdrop_high;
    float clouds;
    Vec3 window_light;
    float stars;
    Vec3 area_min;
    float occlusion_radius;
    Vec3 area_size;
    float has_occlusion;
    Vec3 probe;
    float is_room;
    Vec2 wind;
    float haze_depth;
    float mirror_height;
    Vec2 grid_origin;
    Vec2 grid_scale;      ///< 0 if there are no lights.
    float distant_texel;  ///< Its width in metres, or 0 if there are no distant shadows.
    float shadow_taps;
    float shadow_spread;
    std::uint32_t lamps;
    Lens lens;
    Vec2 padding{0};

    FrameUniforms(const Scene& scene, const FramePlan& plan);
};

struct ViewUniforms {
    Mat4 world_to_clip;
    Mat4 clip_to_world;
    Mat4 world_to_shadow;
    Vec4 viewport;     ///< Left, bottom, width and height in pixels.
    Vec4 panel;        ///< The same, as shares of the canvas.
    Vec3 shadow_tile;  ///< Left, bottom and side, as shares of the shadow map.
    float near_texel;
    Vec3 eye;
    float haze_start;  ///< Depth from the eye.
    Vec3 forward;
    float pixels_per_metre;  ///< Where clip w is 1.
    Vec2 shadow_slope;       ///< Turns a normal in the sun's clip space into a slope of depth.
    float lod_error;         ///< In metres, where clip w is 1.
    float has_mirror;

    /// The shadows and the panel are the view's, whatever the eye.
    ViewUniforms(const Scene& scene, const FramePlan& plan, const ViewPlan& view, const Eye& from, glm::ivec4 area);
};

struct LightUniforms {
    Vec3 position;
    float inverse_range;
    Vec3 colour;
    float shares_sun_shadow;
    Vec3 direction;  ///< Scaled, so that its product with a ray, less the offset, goes from 0 to 1 across the cone's
                     ///< edge.
    float cone_offset;

    explicit LightUniforms(const Light& light);
};

}  // namespace yard::gl
