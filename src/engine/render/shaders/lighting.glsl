// The light that arrives at a point, for programs that have FEATURES. FINE adds what low quality and reflections do without.
#ifdef FEATURES
// The bits of Feature, in features.h. The compiler drops the code of those that are off.
const bool with_gloss = (FEATURES & 1u) != 0u;
const bool with_coat = (FEATURES & 2u) != 0u;
const bool with_rust = (FEATURES & 4u) != 0u;
const bool with_mottle = (FEATURES & 8u) != 0u;
const bool with_lawn = (FEATURES & 16u) != 0u;
const bool with_texture = (FEATURES & 32u) != 0u;
const bool with_drifts = (FEATURES & 64u) != 0u;
const bool with_brushing = (FEATURES & 128u) != 0u;
const bool with_water = (FEATURES & 256u) != 0u;
const bool with_glass = (FEATURES & 512u) != 0u;
const bool with_snow = (FEATURES & 1024u) != 0u;
const bool with_wetness = (FEATURES & 2048u) != 0u;
const bool with_clouds = (FEATURES & 4096u) != 0u;
const bool with_lights = (FEATURES & 8192u) != 0u;
const bool with_room = (FEATURES & 16384u) != 0u;
const bool with_distant_shadows = (FEATURES & 32768u) != 0u;
const bool with_mirror = (FEATURES & 65536u) != 0u;

uniform sampler2DShadow near_shadows;
uniform sampler2DShadow distant_shadows;
uniform sampler2D occlusion_map;
uniform sampler2D bounce_map;
uniform usampler2D light_grid;

layout(std140) uniform Lights { vec4 light_fields[384]; };

vec2 in_area(vec3 point) { return (point.xz - area_min.xz) / area_size.xz; }

// The share of the sky that fixed things leave open.
float openness(vec3 point, vec3 normal) {
    if (has_occlusion == 0.0) return 1.0;
    point += normal * 0.08 * occlusion_radius * vec3(1.0, 0.3, 1.0);
    float height = (point.y - area_min.y) / occlusion_radius;
    vec4 climbed = clamp((height - occlusion_heights) / (vec4(occlusion_heights.yzw, open_height) - occlusion_heights), 0.0, 1.0);
    float hidden = dot(textureLod(occlusion_map, in_area(point), 0.0), vec4(1.0, climbed.xyz) - climbed);
    // A wall hides half the sky from the air beside it, which its own slant already allows for.
    return min((1.0 - hidden) / mix(0.72, 1.0, abs(normal.y)), 1.0);
}

vec3 ambient_light(vec3 point, vec3 normal) {
    vec3 below = ground;
#ifdef FINE
    if (has_occlusion != 0.0 && normal.y < 0.6) {
        vec3 albedo = textureLod(bounce_map, in_area(point + normal * 0.4 * occlusion_radius), 0.0).rgb;
        below = mix(below, albedo * albedo * (sky + sun * toward_sun.y), 0.6);
    }
#endif
    return sky_toward(normal, 1.0, below);
}

#ifdef FINE
// Four taps in a square. Each follows the surface's own slope, so a wide filter needs no bias that would detach shadows.
float ring_of_taps(vec3 at, vec2 aside, vec2 slope) {
    vec3 first = vec3(aside, dot(aside, slope)), second = vec3(-aside.y, aside.x, aside.x * slope.y - aside.y * slope.x);
    return textureLod(near_shadows, at + first, 0.0) + textureLod(near_shadows, at - first, 0.0) +
           textureLod(near_shadows, at + second, 0.0) + textureLod(near_shadows, at - second, 0.0);
}
#endif

float near_sunlit_share(vec3 at, vec3 normal) {
    at.xy = shadow_tile.xy + at.xy * shadow_tile.z;
#ifdef FINE
    vec3 facing = mat3(world_to_shadow) * normal;
    vec2 slope = clamp(-facing.xy / facing.z * shadow_slope, -0.6, 0.6) / shadow_tile.z;
    float lit = ring_of_taps(at, vec2(0.92, 0.38) * shadow_spread, slope);
    // Where the rim agrees, the middle is no different.
    if (shadow_taps == 4.0 || lit == 0.0 || lit == 4.0) return lit / 4.0;
    return (lit + 1.5 * ring_of_taps(at, vec2(0.2, 0.5) * shadow_spread, slope)) / 10.0;
#else
    // Sprites do this in their vertex shader, where Direct3D cannot compare depths at a named level.
    return texture(near_shadows, at);
#endif
}

float distant_sunlit_share(vec3 point) {
    vec3 at = (world_to_distant_shadow * vec4(point, 1.0)).xyz * 0.5 + 0.5;
    if (distant_texel == 0.0 || peak_of(abs(at - 0.5)) > 0.5) return 1.0;
#ifdef FINE
    vec3 aside = vec3(0.6, 0.35, 0.0) / float(textureSize(distant_shadows, 0).x);
    return (textureLod(distant_shadows, at + aside, 0.0) + textureLod(distant_shadows, at - aside, 0.0)) / 2.0;
#else
    return texture(distant_shadows, at);
#endif
}

// `w` is the point's, in the view's clip space.
float sunlit_share(vec3 point, vec3 normal, float w) {
    // Off the surface, which a simplified mesh may have sunk below the one that cast the shadow.
    vec3 lift = normal * mix(2.5, 0.7, dot(normal, toward_sun));
    float error = 0.5 * lod_error * w * (1.0 - 0.8 * normal.y * normal.y);
    vec3 at = (world_to_shadow * vec4(point + lift * max(near_texel, error), 1.0)).xyz * 0.5 + 0.5;
    float distant = smoothstep(0.44, 0.49, peak_of(abs(at - 0.5)));
    if (!with_distant_shadows) return mix(near_sunlit_share(at, normal), 1.0, distant);
    float lit = 0.0;
    if (distant < 1.0) lit = near_sunlit_share(at, normal) * (1.0 - distant);
    if (distant > 0.0) lit += distant_sunlit_share(point + lift * max(distant_texel, error)) * distant;
    return lit;
}

float clear_of_clouds(vec3 point) {
    if (!with_clouds || cloud_shadow == 0.0) return 1.0;
    return 1.0 - cloud_shadow * smoothstep(0.48, 0.72, textureLod(noise, (point.xz - wind * seconds * 3.0) / 700.0, 0.0).r);
}

// The numbers of the lights that may reach a point, a byte each.
uvec4 lights_near(vec3 point) {
    vec2 cell = (point.xz - grid_origin) * grid_scale;
    if (min(cell.x, cell.y) <= 0.0 || max(cell.x, cell.y) >= 32.0) return uvec4(0);
    return texelFetch(light_grid, ivec2(cell), 0);
}

// Takes the next light from the list. Returns what arrives of it, and gives the way to it.
vec3 next_light(inout uvec4 list, vec3 point, float sunlit, out vec3 toward) {
    int first = int(list.x & 255u) * 3 - 3;
    list = list >> 8 | uvec4(list.yzw, 0) << 24;
    vec4 place = light_fields[first], colour = light_fields[first + 1], cone = light_fields[first + 2];
    toward = (place.xyz - point) * place.w;
    float spent = dot(toward, toward);
    toward *= inversesqrt(spent + 1e-9);
    float left = max(1.0 - spent, 0.0) * clamp(-dot(toward, cone.xyz) - cone.w, 0.0, 1.0);
    return colour.rgb * (left * left / (1.0 + 3.0 * spent) * mix(1.0, sunlit, 0.85 * colour.a));
}
#endif
