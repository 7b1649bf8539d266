// How open each point is to its surroundings within parameters.x, judged from the picture's depth.
in vec2 uv;
out vec4 pixel;

uniform sampler2D depth;

vec3 surface_at(vec2 at) {
    at = floor(clamp(at, viewport.xy, viewport.xy + viewport.zw - 1.0));
    return world_at(at + 0.5, texelFetch(depth, ivec2(at), 0).r);
}

// Of the two neighbours along an axis, the nearer is the likelier to lie on the same surface.
vec3 tangent(vec2 at, vec3 here, vec2 axis) {
    vec3 ahead = surface_at(at + axis) - here;
    vec3 behind = here - surface_at(at - axis);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
    const float taps = 10.0;
    float reach = parameters.x;
    vec2 at = floor(viewport.xy + uv * viewport.zw - 0.25);
    vec3 here = surface_at(at);
    vec3 normal = normalize(cross(tangent(at, here, vec2(2.0, 0.0)), tangent(at, here, vec2(0.0, 2.0))));
    float radius = min(reach * pixels_per_metre / (world_to_clip * vec4(here, 1.0)).w, viewport.w * 0.1);
    // Neighbouring pixels look in different directions, and the blur puts their answers together.
    float turn = dot(mod(floor(gl_FragCoord.xy), 3.0), vec2(1.0, 3.0)) * 2.79253;
    float hidden = 0.0;
    for (float tap = 0.0; tap < taps; ++tap) {
        vec2 aside = disc_point(tap, taps, turn);
        vec3 toward = surface_at(at + 0.5 + aside * sqrt(length(aside)) * radius) - here;
        float apart = length(toward) / reach;
        float above = dot(normal, toward) / (reach * (apart + 0.06));
        hidden += max(above - 0.12, 0.0) * (1.0 - smoothstep(0.5, 1.7, apart));
    }
    pixel = vec4(1.0 - min(hidden / taps * 2.0, 0.75));
}
