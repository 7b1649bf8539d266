// Places one vertex of a mesh that has a FileMaterial. Its instance is read as in mesh.vert.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
// Colour and alpha; roughness and metalness; clear coat.
layout(location = 3) in uvec3 material;
layout(location = 4) in vec2 first_coordinates;
layout(location = 5) in vec2 second_coordinates;

uniform int first_slot;
uniform usampler2D slots;
uniform usampler2D instances;

out vec3 position;
centroid out vec3 smooth_normal;
centroid out vec4 vertex_colour;
#if defined(COLOUR_MAP) || defined(OTHER_MAPS)
out vec4 coordinates;
#endif
// x: roughness, metalness, clear coat, the node's opacity   z: the outline's colour; the overlay's share of the light
// y: the overlay's colour; its share of the albedo          w: the node's brightness, as a float
flat out uvec4 surface;

vec3 turned(vec3 point, vec4 by) { return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point); }

void main() {
    int order = first_slot + gl_InstanceID;
    int slot = int(texelFetch(slots, ivec2(order & 1023, order >> 10), 0).r);
    ivec2 texel = ivec2((slot & 255) * 4, slot >> 8);
    vec4 place = uintBitsToFloat(texelFetch(instances, texel, 0));
    vec4 rotation = uintBitsToFloat(texelFetch(instances, texel + ivec2(1, 0), 0));
    uvec4 words = texelFetch(instances, texel + ivec2(3, 0), 0);
    position = place.xyz + turned(vertex_position * place.w, rotation);
    gl_Position = world_to_clip * vec4(position, 1.0);
    smooth_normal = turned(vertex_normal, rotation);

    vec4 srgb = bytes_of(material.x);
    vertex_colour = vec4(mix(pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), srgb.rgb / 12.92, step(srgb.rgb, vec3(0.04045))), srgb.a);
#if defined(COLOUR_MAP) || defined(OTHER_MAPS)
    coordinates = vec4(first_coordinates, second_coordinates);
#endif
    surface = uvec4(material.y & 0xffffu | (material.z & 255u) << 16 | words.x & 0xff000000u, words.yz,
                    texelFetch(instances, texel + ivec2(2, 0), 0).w);
}
