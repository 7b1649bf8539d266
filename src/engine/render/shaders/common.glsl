// Put in front of every shader. The block matches ViewUniforms in view_uniforms.h.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;

layout(std140) uniform View {
    mat4 world_to_clip;
    mat4 world_to_sun;
    mat4 clip_to_world;
    vec4 viewport;
    vec3 eye;
    float haze_start;
    vec3 forward;
    float haze_depth;
    vec3 toward_sun;
    float occlusion_radius;
    vec3 sun;
    float shadow_texel;
    vec3 sky;
    float shadow_slope;
    vec3 horizon;
    float shadow_taps;
    vec3 ground;
    float pixels_per_metre;
    vec3 backdrop_low;
    float layers;
    vec3 backdrop_high;
    float sun_glare;
};

uniform sampler2D instances;

// One member of an Instance, in draw_list.h.
vec4 instance_field(int instance, int field) {
    return texelFetch(instances, ivec2((instance & 255) * 5 + field, instance >> 8), 0);
}

vec3 to_linear(vec3 srgb) { return pow(srgb, vec3(2.2)); }

// Leaves the palette as it was picked up to a knee, then rolls highlights off toward white.
vec3 to_display(vec3 light) {
    const float knee = 0.72;
    float peak = max(max(light.r, light.g), light.b);
    if (peak > knee) {
        float rolled = 1.0 - (1.0 - knee) * exp((knee - peak) / (1.0 - knee));
        light = mix(light * rolled / peak, vec3(rolled), 1.0 - 1.0 / (1.0 + 0.07 * (peak - rolled)));
    }
    return pow(light, vec3(1.0 / 2.2));
}

// The surroundings in one direction. A mirror sees a sharp horizon; a matt surface sees it blurred away.
vec3 surroundings(vec3 direction, float blur) {
    vec3 above = mix(horizon, sky, smoothstep(0.0, 0.5 + 0.5 * blur, direction.y));
    return mix(ground, above, smoothstep(-0.04 - blur, 0.04 + 0.6 * blur, direction.y));
}

// Points that fill a disc evenly, whatever their number.
vec2 disc_point(float index, float count, float turn) {
    float angle = index * 2.39996 + turn;
    return sqrt((index + 0.5) / count) * vec2(cos(angle), sin(angle));
}

vec3 world_at(vec2 pixel, float depth) {
    vec4 point = clip_to_world * vec4(vec3((pixel - viewport.xy) / viewport.zw, depth) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}
