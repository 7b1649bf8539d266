// Places one vertex of one instance. WebGL has no base instance, so instances are read from a texture.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in uvec2 lamp_and_tinted;
layout(location = 3) in vec3 vertex_colour;
layout(location = 4) in vec4 vertex_finish;

uniform sampler2D instances;
uniform int first_instance;

// Without centroid, an antialiased edge reads values from outside its triangle, and thin bevels sparkle.
centroid out vec3 position;
centroid out vec3 smooth_normal;
out vec4 albedo;
out vec4 finish;

vec4 instance_field(int field) {
    int texel = (first_instance + gl_InstanceID) * 4 + field;
    return texelFetch(instances, ivec2(texel & 1023, texel >> 10), 0);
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
    albedo = vec4(to_linear(lamp_and_tinted.y == 0u ? vertex_colour : vertex_colour * tint.rgb), tint.a);
#endif
    finish = vertex_finish;
    if ((uint(stretch.w) & lamp_and_tinted.x) != lamp_and_tinted.x) finish.z = 0.0;
#endif
}
