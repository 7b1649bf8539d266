// Put in front of every shader. The blocks match those in uniforms.h.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp sampler2DShadow;
precision mediump samplerCube;

layout(std140) uniform Frame {
    mat4 world_to_distant_shadow;
    vec3 toward_sun;
    float seconds;
    vec3 sun;
    float cloud_shadow;
    vec3 sky;
    float snow;
    vec3 horizon;
    float wetness;
    vec3 ground;
    float layers;
    vec3 backdrop_low;
    float sun_glare;
    vec3 backdrop_high;
    float clouds;
    vec3 window_light;
    float stars;
    vec3 area_min;
    float occlusion_radius;
    vec3 area_size;
    float has_occlusion;
    vec3 probe;
    float is_room;
    vec2 wind;
    float haze_depth;
    float mirror_height;
    vec2 grid_origin;
    vec2 grid_scale;
    float distant_texel;
    float shadow_taps;
    float shadow_spread;
    uint lamps;
    float exposure;
    float bloom;
    float vignette;
    float contact_shade_radius;
    float tilt_shift;
    float heat_haze;
};

layout(std140) uniform View {
    mat4 world_to_clip;
    mat4 clip_to_world;
    mat4 world_to_shadow;
    vec4 viewport;
    vec4 panel;
    vec3 shadow_tile;
    float near_texel;
    vec3 eye;
    float haze_start;
    vec3 forward;
    float pixels_per_metre;
    vec2 shadow_slope;
    float lod_error;
    float has_mirror;
};

uniform vec4 parameters;
uniform sampler2D source;
uniform sampler2D noise;

// Shading, in material.h.
const uint drifted = 1u, brushed = 2u, glass = 3u, window = 4u, water = 5u, foliage = 6u;
// The heights at which occlusion is kept, in its radii, and that at which there is none.
const vec4 occlusion_heights = vec4(0.03, 0.25, 0.7, 1.6);
const float open_height = 3.0;

vec3 to_linear(vec3 srgb) { return pow(srgb, vec3(2.2)); }
vec4 bytes_of(uint word) { return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }
// A Colour, with a share above it.
vec4 colour_of(uint word) { return bytes_of(word).bgra; }
float peak_of(vec3 light) { return max(max(light.r, light.g), light.b); }

// From 0 to 1, and unlike its neighbours'.
float dither(vec2 pixel) { return fract(52.9829 * fract(dot(pixel, vec2(0.0671106, 0.00583715)))); }

// As a target keeps it. Its few bits would show as bands without the dither.
vec3 stored(vec3 light, vec2 pixel) { return min(light, 24.0) * ((0.99 + 0.03 * dither(pixel)) / HEADROOM); }

// Points that fill a disc evenly, whatever their number.
vec2 disc_point(float index, float count, float turn) {
    float angle = index * 2.39996 + turn;
    return sqrt((index + 0.5) / count) * vec2(cos(angle), sin(angle));
}

vec3 world_at(vec2 pixel, float depth) {
    vec4 point = clip_to_world * vec4(vec3((pixel - viewport.xy) / viewport.zw, depth) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

// The sky in one direction. A mirror sees a sharp horizon; a matt surface sees it blurred away.
vec3 sky_toward(vec3 direction, float blur, vec3 below) {
    vec3 above = mix(horizon, sky, smoothstep(0.0, 0.5 + 0.5 * blur, direction.y));
    return mix(below, above, smoothstep(-0.04 - blur, 0.04 + 0.6 * blur, direction.y));
}

float haze_at(vec3 point) { return 1.0 - exp(min(haze_start - dot(point - eye, forward), 0.0) / haze_depth); }

// Khronos PBR Neutral: colours stay as they were picked up to a knee, and highlights then roll off toward white.
vec3 tone_mapped(vec3 light) {
    const float knee = 0.76;
    float least = -peak_of(-light);
    light -= least < 0.08 ? least - 6.25 * least * least : 0.04;
    float peak = peak_of(light);
    if (peak < knee) return light;
    float rolled = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(rolled), light * rolled / peak, 1.0 / (0.15 * (peak - rolled) + 1.0));
}
