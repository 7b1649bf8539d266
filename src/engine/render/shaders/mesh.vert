// Places one vertex of one instance. WebGL has no base instance, so a batch's slots are read from a texture.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in uvec2 lamp_and_shading;
// Colour and rust; roughness, metalness, glow and mottle; clear coat, sway and whether it is tinted.
layout(location = 3) in uvec3 material;
layout(location = 4) in vec4 texture_coordinates;

uniform int first_slot;
uniform usampler2D slots;
uniform usampler2D instances;

#ifndef DEPTH_ONLY
// Without centroid, an antialiased edge reads values from outside its triangle, and thin bevels sparkle.
centroid out vec3 position;
centroid out vec3 smooth_normal;
out vec3 albedo;
out vec3 pattern;
// Every number that is passed on slows a crowded scene, so what is the same all over a triangle is packed in bytes.
// Devices differ in which corner they take it from, so a mesh must give all three the same.
//   x: roughness, metalness, rust, mottle          z: the overlay's colour, or the drifts'; its unlit share
//   y: glow, clear coat, weathering, opacity       w: the shading, and 256 if there is a texture
flat out uvec4 surface;
#endif

vec3 turned(vec3 point, vec4 by) { return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point); }

// Gusts cross the ground as waves, and each leaf adds a flutter of its own.
vec2 blown(vec3 point) {
    float wave = dot(point.xz, vec2(0.31, 0.17)) - seconds * 1.6;
    vec2 flutter = sin(seconds * vec2(3.1, 3.7) + point.zx * 2.3 + point.y * 1.7);
    return wind * (0.45 + 0.35 * sin(wave) + 0.2 * sin(wave * 0.37 + point.z * 0.13)) + flutter * length(wind) * 0.14;
}

void main() {
    int order = first_slot + gl_InstanceID;
    int slot = int(texelFetch(slots, ivec2(order & 1023, order >> 10), 0).r);
    ivec2 texel = ivec2((slot & 255) * 4, slot >> 8);
    vec4 place = uintBitsToFloat(texelFetch(instances, texel, 0));
    vec4 rotation = uintBitsToFloat(texelFetch(instances, texel + ivec2(1, 0), 0));
    vec4 stretch = uintBitsToFloat(texelFetch(instances, texel + ivec2(2, 0), 0));
    vec3 local = vertex_position + sign(vertex_position) * stretch.xyz;
    vec3 world = place.xyz + turned(local * place.w, rotation);
#ifdef DEPTH_ONLY
    gl_Position = world_to_clip * vec4(world, 1.0);
#else
    uvec4 words = texelFetch(instances, texel + ivec2(3, 0), 0);
    float sway = bytes_of(material.z).y;
    if (sway > 0.0) world.xz += blown(world) * sway * max(local.y, 0.0) * place.w;
    gl_Position = world_to_clip * vec4(world, 1.0);
    if (layers > 0.0) {
        // Each layer has an equal slice of depth, into which 8 m of a node's own height is fitted.
        float height = clamp((world.y - place.y) / 8.0 + 0.04, 0.01, 0.99);
        gl_Position.z = 1.0 - 2.0 * (float(words.w & 0xffffu) + height) / layers;
    }
    position = world;
    smooth_normal = turned(vertex_normal, rotation);
    bool has_texture = texture_coordinates.w != 0.0;
    pattern = has_texture ? texture_coordinates.xyz : vertex_position;

#ifdef SILHOUETTE
    albedo = colour_of(words.z).rgb;
#else
    vec4 overlay = colour_of(words.y);
    vec3 tint = material.z >> 16 != 0u ? colour_of(words.x).rgb : vec3(1.0);
    albedo = to_linear(mix(bytes_of(material.x).rgb * tint, overlay.rgb, overlay.a));
#endif
    bool is_on = (lamp_and_shading.x & ~(lamps | words.w >> 16)) == 0u;
    uint glow = is_on ? uint(min(float(material.y >> 16 & 255u) * stretch.w, 255.0)) : 0u;
    uint rust = (material.x >> 24) * (255u - (words.y >> 24)) / 255u;
    surface = uvec4(material.y & 0xff00ffffu | rust << 16,
                    glow | (material.z & 255u) << 8 | words.w >> 24 << 16 | words.x & 0xff000000u,
                    (lamp_and_shading.y == drifted ? words.x : words.y) & 0xffffffu | words.z & 0xff000000u,
                    lamp_and_shading.y | (has_texture ? 256u : 0u));
#endif
}
