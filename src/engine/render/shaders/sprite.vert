// One corner of one sprite. For tyre marks, the parameters are the next mark's place in their ring, and its size.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 own_across;
layout(location = 2) in vec3 own_along;
layout(location = 3) in uint colour_word;
layout(location = 4) in vec2 opacity_and_glow;
layout(location = 5) in uint own_shape;

out vec2 corner;
out vec4 colour;
flat out uvec2 shape_and_glows;

const uint puff = 0u, streak = 1u;

#ifdef FEATURES
vec3 light_on(vec3 normal) {
    float sunlit = sunlit_share(centre, toward_sun, 0.0);
    vec3 light = sky_toward(vec3(0.0, 0.6, 0.0), 1.0, ground) + sun * sunlit * (0.3 + 0.5 * abs(dot(normal, toward_sun)));
    vec3 toward;
    for (uvec4 list = lights_near(centre); list.x != 0u;) light += 0.7 * next_light(list, centre, sunlit, toward);
    return light;
}
#endif

void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 middle = centre, across = own_across, along = own_along;
    float radius = length(across);
    float opacity = opacity_and_glow.x;
    if (own_shape == puff || own_shape == streak) {
        // Thinner than a pixel it would flicker, so it is drawn wider and fainter.
        float drawn = max(radius, 0.8 * (world_to_clip * vec4(centre, 1.0)).w / pixels_per_metre);
        opacity *= radius / drawn;
        across = normalize(cross(forward, own_shape == puff ? vec3(0.0, 1.0, 1e-3) : along + 1e-5)) * drawn;
        along = cross(across, forward) + (own_shape == puff ? vec3(0.0) : along);
        // Toward the eye, or the ground would cut it off.
        if (own_shape == puff) middle -= forward * radius * 0.7;
    }
    gl_Position = world_to_clip * vec4(middle + across * corner.x + along * corner.y, 1.0);

    float glow = opacity_and_glow.y;
    colour = vec4(to_linear(colour_of(colour_word).rgb), opacity * (1.0 - haze_at(centre)));
#ifdef DECAL
    if (parameters.y > 0.0) colour.a *= min(4.0 * mod(float(gl_InstanceID) - parameters.x, parameters.y) / parameters.y, 1.0);
#else
    colour.rgb *= glow > 0.0 ? vec3(glow) : light_on(normalize(cross(across, along) + 1e-9));
#endif
    shape_and_glows = uvec2(own_shape, glow > 0.0);
}
