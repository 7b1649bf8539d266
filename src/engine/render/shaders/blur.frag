// One axis of a Gaussian blur: wide for the glow, and just wide enough to hide the ambient occlusion's pattern.
in vec2 uv;
out vec4 pixel;

uniform sampler2D effects;
uniform vec2 axis;

void main() {
    vec2 size = vec2(textureSize(effects, 0));
    vec2 texel = axis / size;
    vec3 glow = vec3(0.0);
    for (float tap = -4.0; tap <= 4.0; ++tap) {
        glow += texture(effects, uv + texel * tap * size.y / 260.0).rgb * exp(tap * tap / -9.0) * 0.195;
    }
    float open = texture(effects, uv).a * 3.0;
    open += (texture(effects, uv + texel * 1.3333).a + texture(effects, uv - texel * 1.3333).a) * 3.0;
    pixel = vec4(glow, open / 9.0);
}
