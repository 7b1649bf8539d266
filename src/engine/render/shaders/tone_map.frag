// The finished frame. `source` is the bloom, and parameters.x is the view's speed blur.
in vec2 uv;
out vec4 pixel;

uniform sampler2D picture;

// The point of the picture at this share of the view.
vec2 in_picture(vec2 at) {
    return (viewport.xy + clamp(at * viewport.zw, vec2(0.5), viewport.zw - 0.5)) / vec2(textureSize(picture, 0));
}

#ifdef LENS_EFFECTS
uniform sampler2D depth;
uniform sampler2D contact_shade;

vec3 through_lens(vec2 at) {
    if (heat_haze > 0.0) {
        vec3 point = world_at(viewport.xy + at * viewport.zw, textureLod(depth, in_picture(at), 0.0).r);
        float far = smoothstep(0.0, 0.18, haze_at(point)) * (1.0 - smoothstep(0.0, 0.1, normalize(point - eye).y));
        at += (textureLod(noise, at * vec2(2.0, 4.5) - vec2(0.0, seconds * 0.09), 0.0).ba - 0.5) * 0.005 * heat_haze * far;
    }
    vec3 light = textureLod(picture, in_picture(at), 0.0).rgb;
    vec2 out_from_middle = at - vec2(0.5, 0.55);
    vec2 streak = out_from_middle * 0.05 * parameters.x * smoothstep(0.25, 0.65, length(out_from_middle * vec2(1.0, 0.6)));
    vec2 disc = 0.004 * tilt_shift * smoothstep(0.22, 0.55, abs(at.y - 0.5)) * vec2(viewport.w / viewport.z, 1.0);
    if (length((abs(streak) + disc) * viewport.zw) > 0.7) {
        float shift = dither(gl_FragCoord.xy);
        for (float tap = 0.0; tap < 6.0; ++tap) {
            vec2 aside = disc_point(tap, 6.0, 0.0) * disc + streak * ((tap + shift) / 6.0 - 0.5);
            light += textureLod(picture, in_picture(at + aside), 0.0).rgb;
        }
        light /= 7.0;
    }
    if (contact_shade_radius > 0.0) {
        float open = textureLod(contact_shade, panel.xy + at * panel.zw, 0.0).r;
        light *= mix(mix(vec3(0.0, 0.04, 0.14), vec3(1.0), open), vec3(1.0), smoothstep(1.0, 2.5, peak_of(light) * HEADROOM));
    }
    return light;
}
#else
vec3 through_lens(vec2 at) { return textureLod(picture, in_picture(at), 0.0).rgb; }
#endif

void main() {
    vec3 light = through_lens(uv) + textureLod(source, panel.xy + uv * panel.zw, 0.0).rgb * (0.4 * bloom);
    light *= HEADROOM * exposure * (1.0 - 2.0 * vignette * dot(uv - 0.5, uv - 0.5));
    pixel = vec4(pow(max(tone_mapped(light), 0.0), vec3(1.0 / 2.2)), 1.0);
}
