// Whatever no surface covers. Below the horizon it is the colour of haze, so far ground melts into it.
out vec4 pixel;

void main() {
    vec3 direction = normalize(world_at(gl_FragCoord.xy, 0.9) - world_at(gl_FragCoord.xy, 0.0));
    float from_sun = 1.0 - dot(direction, toward_sun);
    float glare = 0.5 * exp(-9.0 * from_sun) + exp(-160.0 * from_sun) + 9.0 * (1.0 - smoothstep(4e-4, 6e-4, from_sun));
    vec3 light = mix(backdrop_low, backdrop_high, smoothstep(0.0, 0.22, direction.y));
    pixel = vec4(to_display(light + sun * glare * sun_glare * smoothstep(0.0, 0.08, direction.y)), 0.0);
}
