// Places one vertex of one instance. WebGL has no base instance, so instances are read from a texture.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in uvec2 lamp_and_tinting;
layout(location = 3) in vec4 colour_and_rust;
layout(location = 4) in uint finish_bytes;

uniform int first_instance;

// Without centroid, an antialiased edge reads values from outside its triangle, and thin bevels sparkle.
centroid out vec3 position;
centroid out vec3 smooth_normal;
out vec3 albedo;
out vec3 mesh_position;
// Every number that is passed on slows a crowded scene, so what is the same all over a triangle is packed: its finish;
// then its instance, its rust, whether it is drifted and whether its lamp is on. Devices differ in which corner they take it
// from, so a mesh must give all three the same.
flat out uvec2 surface;

vec3 turned(vec3 point, vec4 by) { return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point); }

void main() {
    int instance = first_instance + gl_InstanceID;
    vec4 place = instance_field(instance, 0);
    vec4 rotation = instance_field(instance, 1);
    vec4 stretch = instance_field(instance, 2);
    position = place.xyz + turned((vertex_position + sign(vertex_position) * stretch.xyz) * place.w, rotation);
#ifdef FROM_SUN
    gl_Position = world_to_sun * vec4(position, 1.0);
#else
    gl_Position = world_to_clip * vec4(position, 1.0);
    if (layers > 0.0) {
        // Each layer has an equal slice of depth, into which 8 m of a node's own height is fitted.
        float height = clamp((position.y - place.y) / 8.0 + 0.04, 0.01, 0.99);
        gl_Position.z = 1.0 - 2.0 * (float(uint(stretch.w) >> 8) + height) / layers;
    }
    smooth_normal = turned(vertex_normal, rotation);
    vec3 tint = instance_field(instance, 3).rgb;
#ifdef SILHOUETTE
    albedo = tint;
#else
    albedo = to_linear(colour_and_rust.rgb * (lamp_and_tinting.y == 1u ? tint : vec3(1.0)));
#endif
    mesh_position = vertex_position;
    uint rust = uint(colour_and_rust.a * 255.0 + 0.5);
    uint is_on = uint((uint(stretch.w) & lamp_and_tinting.x) == lamp_and_tinting.x);
    surface = uvec2(finish_bytes, uint(instance) << 10 | rust << 2 | (lamp_and_tinting.y & 2u) | is_on);
#endif
}
