// Whatever no surface covers. Below the horizon it is the colour of haze, so far ground melts into it.
out vec4 pixel;

void main() {
    vec3 direction = normalize(world_at(gl_FragCoord.xy, 0.9) - world_at(gl_FragCoord.xy, 0.0));
    pixel = vec4(to_display(mix(horizon, sky, smoothstep(0.0, 0.22, direction.y)) * 1.3), 0.0);
}
