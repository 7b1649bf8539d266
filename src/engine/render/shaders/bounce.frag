// The colour of the ground nearby, and in alpha how near a shore is.
in vec2 uv;
out vec4 pixel;

void main() {
    const float taps = 32.0;
    vec4 sum = vec4(0.0);
    for (float tap = 0.0; tap < taps; ++tap) {
        vec2 aside = disc_point(tap, taps, 0.0);
        sum += textureLod(source, uv + aside * length(aside) * 0.8 * occlusion_radius / area_size.xz, 0.0) / taps;
    }
    // The water beyond the area is not known, and must not foam.
    float inside = step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.49);
    pixel = vec4(sum.rgb, min(2.0 - 2.0 * sum.a, 1.0) * inside);
}
