// A decal gives the factor for the colour beneath it. A sprite's colour is already multiplied by its opacity.
in vec2 corner;
in vec4 colour;
flat in uvec2 shape_and_glows;
out vec4 pixel;

// By Sprite::Shape.
float cover(uint shape) {
    if (shape == 2u) return 1.0;
    if (shape == 3u) return 1.0 - smoothstep(0.25, 1.0, sqrt(length(corner * corner)));
    if (shape == 4u) return (1.0 - smoothstep(0.7, 1.0, abs(corner.x))) * (0.8 + 0.2 * sin(corner.y * 12.566 + abs(corner.x) * 5.0));
    float left = max(1.0 - dot(corner, corner), 0.0);
    return shape == 0u ? left * left * (3.0 - 2.0 * left) : left;
}

void main() {
    float opacity = min(colour.a * cover(shape_and_glows.x), 1.0);
#ifdef DECAL
    pixel = vec4(mix(vec3(1.0), colour.rgb, opacity), 1.0);
#else
    pixel = vec4(colour.rgb / HEADROOM, shape_and_glows.y == 0u) * opacity;
#endif
}
