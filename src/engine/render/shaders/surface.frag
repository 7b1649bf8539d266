// Metal and roughness shading. Writes display colour, with how much the surface glows in alpha.
centroid in vec3 position;
centroid in vec3 smooth_normal;
in vec3 albedo;
in vec3 mesh_position;
flat in uvec2 surface;
out vec4 pixel;

uniform sampler2DShadow shadow_map;
uniform sampler2D noise;

float sunlit_share(vec3 normal, float sun_cosine) {
    vec3 clear_of_itself = position + normal * shadow_texel * mix(4.0, 0.8, sun_cosine);
    vec3 at = (world_to_sun * vec4(clear_of_itself, 1.0)).xyz * 0.5 + 0.5;
    // Each tap follows the surface's own slope, so a wide filter needs no bias that would detach shadows.
    vec3 facing = mat3(world_to_sun) * normal;
    vec2 slope = clamp(-facing.xy / facing.z * shadow_slope, -0.6, 0.6);
    float spread = sqrt(shadow_taps - 1.0) * 0.75 / float(textureSize(shadow_map, 0).x);
    float lit = 0.0;
    for (float tap = 0.0; tap < shadow_taps; ++tap) {
        vec2 aside = disc_point(tap, shadow_taps, 0.0) * spread;
        lit += textureLod(shadow_map, at + vec3(aside, dot(aside, slope)), 0.0);
    }
    vec2 from_middle = abs(at.xy - 0.5);
    return mix(lit / shadow_taps, 1.0, smoothstep(0.47, 0.5, max(from_middle.x, from_middle.y)));
}

// Easing between texels hides the grid that plain filtering would show.
float blotches(vec2 at) {
    vec2 within = fract(at);
    return textureLod(noise, (floor(at) + within * within * (3.0 - 2.0 * within) + 0.5) / 64.0, 0.0).r - 0.5;
}

vec3 mottled(vec3 colour, float mottle, vec3 tint) {
    vec2 at = mat2(0.8, 0.6, -0.6, 0.8) * position.xz + position.y * vec2(0.9, 0.5);
    float grain = texture(noise, at * 0.21).r - 0.5;
    if ((surface.y & 2u) != 0u) {
        float depth = 0.5 + 0.8 * blotches(at * 0.12) + 0.3 * blotches(at * 1.4);
        colour = mix(colour, to_linear(tint), clamp(depth, 0.0, 1.0));
    }
    if (mottle == 0.0) return colour;
    float patches = blotches(at * 0.19) + 0.55 * blotches(at.yx * 0.67);
    return colour * (1.0 + mottle * (patches * vec3(0.42, 0.34, 0.22) + grain * 0.34));
}

// From 0 to 1. Each whole height is another part of the same texture.
float solid_blotches(vec3 at) {
    const vec2 storey = vec2(37.0, 17.0);
    vec2 below = at.xz + floor(at.y) * storey;
    return 0.5 + mix(blotches(below), blotches(below + storey), smoothstep(0.0, 1.0, fract(at.y)));
}

float rusted_share() {
    float amount = float(surface.y >> 2 & 255u) / 255.0;
    if (amount == 0.0) return 0.0;
    // Turned, so that no panel lies along the noise's grid.
    vec3 at = mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0.0, 0.8, 0.6) * mesh_position;
    float lowness = 0.3 * (1.0 - smoothstep(-0.3, 1.1, mesh_position.y));
    float mask = 0.65 * solid_blotches(at * 3.2) + 0.35 * solid_blotches(at * 16.0) + lowness;
    float threshold = 0.92 - 0.45 * amount;
    return smoothstep(threshold - 0.08, threshold + 0.08, mask);
}

void main() {
    vec4 finish = vec4(uvec4(surface.x) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    vec4 tint = instance_field(int(surface.y >> 10), 3);
    vec4 extras = instance_field(int(surface.y >> 10), 4);
    vec2 overlay_mix = extras.yz;
    float glow = finish.z * extras.w * float(surface.y & 1u);
    vec3 overlay = vec3(0.0);
    if (overlay_mix != vec2(0.0)) overlay = to_linear(vec3(uvec3(extras.x) >> uvec3(16, 8, 0) & 255u) / 255.0);

    vec3 normal = normalize(smooth_normal);
    vec3 toward_eye = normalize(eye - position);
    float rusted = rusted_share();
    vec3 colour = mottled(mix(albedo, to_linear(vec3(110.0, 59.0, 32.0) / 255.0), rusted), finish.w, tint.rgb);
    colour = mix(colour, overlay, overlay_mix.x);
    float roughness = mix(max(finish.x, 0.12), 0.95, rusted);
    float metalness = mix(finish.y, 0.08, rusted);
    vec3 diffuse = colour * (1.0 - metalness);
    vec3 reflectance = mix(vec3(0.04), colour, metalness);

    float gloss = 1.0 - roughness;
    float grazing = pow(1.0 - clamp(dot(normal, toward_eye), 0.0, 1.0), 4.0);
    vec3 mirrored = mix(reflectance, vec3(1.0), (grazing * 0.7 + 0.1 * gloss * gloss) * gloss * gloss);
    vec3 light = diffuse * surroundings(normal, 1.0);
    light += mirrored * mix(0.4, 1.5, max(gloss, metalness)) * surroundings(reflect(-toward_eye, normal), roughness);

    float sun_cosine = dot(normal, toward_sun);
    if (sun_cosine > 0.0) {
        // The GGX distribution, with Kelemen's visibility term.
        vec3 halfway = normalize(toward_sun + toward_eye);
        float width = roughness * roughness;
        float alignment = dot(normal, halfway);
        float peak = width / (alignment * alignment * (width * width - 1.0) + 1.0);
        float highlight = peak * peak * 0.25 / max(pow(dot(toward_sun, halfway), 2.0), 0.1);
        light += (diffuse + reflectance * min(highlight, 40.0)) * sun * sun_cosine * sunlit_share(normal, sun_cosine);
    }
    light = mix(light + colour * glow * 3.0, overlay, overlay_mix.y);

    float haze = 1.0 - exp(min(haze_start - dot(position - eye, forward), 0.0) / haze_depth);
    pixel = vec4(to_display(mix(light, backdrop_low, haze)), tint.a < 1.0 ? tint.a : glow);
}
