// Places one vertex of one instance. WebGL has no base instance, so instances are read from a texture.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in uvec2 lamp_and_tinting;
layout(location = 3) in vec4 colour_and_rust;
layout(location = 4) in vec4 vertex_finish;

uniform sampler2D instances;
uniform int first_instance;

// Without centroid, an antialiased edge reads values from outside its triangle, and thin bevels sparkle.
centroid out vec3 position;
centroid out vec3 smooth_normal;
out vec4 albedo;
out vec4 finish;
out vec4 mesh_position_and_rust;
flat out vec4 drift;
flat out vec3 wash;
flat out vec2 dye_and_veil;

vec4 instance_field(int field) {
    int instance = first_instance + gl_InstanceID;
    return texelFetch(instances, ivec2((instance & 255) * 5 + field, instance >> 8), 0);
}

vec3 turned(vec3 point, vec4 by) { return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point); }

void main() {
    vec4 place = instance_field(0);
    vec4 rotation = instance_field(1);
    vec4 stretch = instance_field(2);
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
    vec4 tint = instance_field(3);
#ifdef SILHOUETTE
    albedo = vec4(tint.rgb, 1.0);
#else
    albedo = vec4(to_linear(colour_and_rust.rgb * (lamp_and_tinting.y == 1u ? tint.rgb : vec3(1.0))), tint.a);
#endif
    mesh_position_and_rust = vec4(vertex_position, colour_and_rust.a);
    drift = vec4(to_linear(tint.rgb), float(lamp_and_tinting.y == 2u));
    vec4 extras = instance_field(4);
    wash = to_linear(vec3(uvec3(extras.x) >> uvec3(16, 8, 0) & 255u) / 255.0);
    dye_and_veil = extras.yz;
    finish = vertex_finish * vec4(1.0, 1.0, extras.w, 1.0);
    if ((uint(stretch.w) & lamp_and_tinting.x) != lamp_and_tinting.x) finish.z = 0.0;
#endif
}
