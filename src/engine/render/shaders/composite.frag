// The finished frame: the picture with its effects and outlines.
in vec2 uv;
out vec4 pixel;

uniform sampler2D picture;
uniform sampler2D effects;
uniform sampler2D silhouettes;
uniform bool has_effects;
uniform bool has_outlines;

void main() {
    vec4 seen = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 colour = seen.rgb;
    if (has_effects) {
        vec4 effect = texture(effects, uv);
        // Corners lose warm light faster than blue, as shade does.
        colour *= pow(vec3(mix(effect.a, 1.0, seen.a)), vec3(1.0, 0.95, 0.82));
        colour += (1.0 - colour) * min(effect.rgb * 1.6, 1.0);
    }
    if (has_outlines) {
        vec2 size = vec2(textureSize(silhouettes, 0));
        vec4 near = vec4(0.0);
        for (float tap = 0.0; tap < 8.0; ++tap) {
            vec2 aside = vec2(cos(tap * 0.7854), sin(tap * 0.7854)) * max(size.y / 300.0, 2.0);
            near += texture(silhouettes, uv + aside / size);
        }
        colour = mix(colour, near.rgb / max(near.a, 0.001), min(near.a, 1.0) * (1.0 - texture(silhouettes, uv).a));
    }
    pixel = vec4(colour, 1.0);
}
