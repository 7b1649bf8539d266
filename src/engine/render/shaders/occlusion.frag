// How much of the sky is hidden, at four heights over one point. Whatever stands on a texel is taken for solid from
// its lowest surface to its highest.
in vec2 uv;
out vec4 pixel;

// The bottom and the top, in radii.
vec2 solid_at(vec2 at) {
    vec2 heights = textureLod(source, at, 0.0).rg;
    return vec2(1.0 - heights.g, heights.r) * open_height;
}

// The share of the sky's light that comes from below this rise, at this distance.
vec4 sky_below(vec4 rise, float apart) {
    rise = max(rise, 0.0);
    return rise * rise / (rise * rise + apart * apart);
}

void main() {
    const float taps = 32.0;
    // A height just inside something stands for its top, so that a kerb or a platform does not shade itself.
    vec2 own = solid_at(uv);
    vec4 next = vec4(occlusion_heights.yzw, open_height);
    vec4 heights = mix(occlusion_heights, max(occlusion_heights, own.y), step(own.x, occlusion_heights) * step(own.y, next - 0.02));
    vec4 hidden = vec4(0.0);
    for (float tap = 0.0; tap < taps; ++tap) {
        vec2 aside = disc_point(tap, taps, 0.0);
        aside *= length(aside);
        vec2 solid = solid_at(uv + aside * occlusion_radius / area_size.xz);
        float apart = length(aside) + 0.04;
        // What hangs overhead hides the sky in proportion to its nearness.
        vec4 overhang = step(heights, vec4(solid.x)) * step(solid.x, solid.y) * 0.7 * max(1.0 - (solid.x - heights) / 1.2, 0.0);
        hidden += max(sky_below(solid.y - heights, apart) - sky_below(solid.x - heights, apart), overhang);
    }
    vec2 from_edge = min(uv, 1.0 - uv);
    pixel = min(hidden * (1.2 / taps), 0.9) * smoothstep(0.002, 0.03, min(from_edge.x, from_edge.y));
}
