// Whatever no surface covers. Below the horizon it is the colour of haze, so far ground melts into it. A probe, for
// which parameters.x is 1, sees the sky that lights the scene in place of the backdrop.
out vec4 pixel;

void main() {
    vec3 direction = normalize(world_at(gl_FragCoord.xy, 0.9) - world_at(gl_FragCoord.xy, 0.0));
    // Green turns first, so that a warm horizon reaches a blue sky through pink and not through grey.
    vec3 climbed = 1.0 - exp(-pow(max(direction.y, 1e-5), 1.5) * vec3(26.0, 36.0, 30.0));
    vec3 clear = mix(backdrop_low, backdrop_high, climbed), light = clear;
    if (parameters.x != 0.0) light = 1.3 * sky_toward(direction, 0.0, ground);
    float above = smoothstep(0.0, 0.08, direction.y);
    float from_sun = 1.0 - dot(direction, toward_sun);
    float glare = 0.5 * exp(-9.0 * from_sun) + exp(-160.0 * from_sun) + 9.0 * (1.0 - smoothstep(4e-4, 6e-4, from_sun));
    if (stars > 0.0) {
        vec2 at = direction.xz / (1.0 + abs(direction.y)) * 150.0;
        float chance = textureLod(noise, (floor(at) + 0.5) / 128.0, 0.0).g;
        float size = max(chance - 0.9, 0.0) * 10.0;
        vec2 aside = fract(at) - 0.3 - 0.4 * fract(floor(at.yx) * 0.618);
        light += stars * above * size * size * max(1.0 - length(aside) / 0.28, 0.0) * mix(vec3(1.0, 1.3, 1.9), vec3(1.9, 1.6, 1.2), fract(chance * 97.0));
    }
    if (clouds > 0.0) {
        vec2 at = direction.xz / (abs(direction.y) + 0.16) * 0.04 - wind * seconds * 0.0006;
        float body = textureLod(noise, at, 0.0).r;
        float cloud = body * 0.65 + textureLod(noise, at * 3.1, 0.0).r * 0.25 + textureLod(noise, at * 8.3, 0.0).r * 0.1;
        float depth = cloud + 0.6 * clouds - 0.8;
        // The side toward the sun is the one on which the cloud thins out.
        float lit = clamp(0.75 + 2.5 * (body - textureLod(noise, at + toward_sun.xz * 0.008, 0.0).r) - 1.5 * depth, 0.0, 1.0);
        vec3 colour = mix(mix(clear, backdrop_low, 0.3), backdrop_low + sun * (0.06 + 0.16 * exp(-3.0 * from_sun)) + 0.15 * sky, lit);
        light = mix(light, colour, 0.9 * smoothstep(0.0, 0.11, depth) * smoothstep(0.02, 0.08, direction.y));
    }
    light += sun * glare * sun_glare * above;
    pixel = vec4(stored(light, gl_FragCoord.xy), 1.0);
}
