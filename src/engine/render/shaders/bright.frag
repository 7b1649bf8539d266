// At a quarter of the size, what is brighter than white. The parameters are the share of the picture that was drawn,
// and the exposure.
in vec2 uv;
out vec4 pixel;

uniform sampler2D picture;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        vec2 at = uv * parameters.xy + texel * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0);
        vec3 light = textureLod(picture, min(at, parameters.xy - texel), 0.0).rgb;
        float peak = peak_of(light) * HEADROOM * parameters.z;
        // One glinting pixel must not outweigh its neighbours, or it would flicker.
        sum += light * smoothstep(1.2, 2.6, peak) / (1.0 + 0.12 * peak);
    }
    pixel = vec4(sum / 4.0, 1.0);
}
