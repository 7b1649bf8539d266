// Whatever no surface covers. Below the horizon it is the colour of haze, so far ground melts into it. A probe, for
// which parameters.x is 1, sees the sky that lights the scene in place of the backdrop.
out vec4 pixel;

void main() {
    vec3 direction = normalize(world_at(gl_FragCoord.xy, 0.9) - world_at(gl_FragCoord.xy, 0.0));
    vec3 light = mix(backdrop_low, backdrop_high, smoothstep(0.0, 0.3, direction.y));
    if (parameters.x != 0.0) light = 1.3 * sky_toward(direction, 0.0, ground);
    float above = smoothstep(0.0, 0.08, direction.y);
    float from_sun = 1.0 - dot(direction, toward_sun);
    float glare = 0.5 * exp(-9.0 * from_sun) + exp(-160.0 * from_sun) + 9.0 * (1.0 - smoothstep(4e-4, 6e-4, from_sun));
    light += sun * glare * sun_glare * above;
    if (stars > 0.0) {
        vec2 at = direction.xz / (1.0 + abs(direction.y)) * 170.0;
        vec2 chance = textureLod(noise, (floor(at) + 0.5) / 128.0, 0.0).gr;
        light += stars * above * step(0.985, chance.x) * chance.y * max(1.0 - 3.0 * length(fract(at) - 0.5), 0.0) * 2.0;
    }
    if (clouds > 0.0) {
        vec2 at = direction.xz / (abs(direction.y) + 0.12) * 0.035 - wind * seconds * 0.0006;
        float cloud = textureLod(noise, at, 0.0).r * 0.65 + textureLod(noise, at * 3.1, 0.0).r * 0.25 + textureLod(noise, at * 8.3, 0.0).r * 0.1;
        float cover = smoothstep(0.0, 0.2, cloud + 0.6 * clouds - 0.8) * smoothstep(0.01, 0.15, direction.y);
        light = mix(light, horizon + sun * (0.12 + 0.5 * exp(-3.0 * from_sun)) * (1.6 - cloud), 0.85 * cover);
    }
    pixel = vec4(stored(light, gl_FragCoord.xy), 1.0);
}
