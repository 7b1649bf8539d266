// A line parameters.x pixels wide, just outside the silhouettes.
out vec4 pixel;

void main() {
    vec2 size = vec2(textureSize(source, 0));
    vec4 near = vec4(0.0);
    for (float tap = 0.0; tap < 8.0; ++tap) {
        vec2 at = gl_FragCoord.xy + vec2(cos(tap * 0.7854), sin(tap * 0.7854)) * parameters.x;
        near += textureLod(source, clamp(at, viewport.xy + 0.5, viewport.xy + viewport.zw - 0.5) / size, 0.0);
    }
    pixel = vec4(near.rgb / max(near.a, 0.001), min(near.a, 1.0) * (1.0 - texelFetch(source, ivec2(gl_FragCoord.xy), 0).a));
}
