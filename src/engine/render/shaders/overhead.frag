// The fixed nodes from above: their colours and where there is water, or else their heights and one less their heights.
centroid in vec3 position;
in vec3 albedo;
flat in uvec4 surface;
out vec4 pixel;

void main() {
#ifdef COLOURS
    pixel = vec4(sqrt(mix(albedo, vec3(0.85), snow * bytes_of(surface.y).z)), (surface.w & 255u) == water);
#else
    float height = (position.y - area_min.y) / (occlusion_radius * open_height);
    pixel = vec4(height, 1.0 - height, 0.0, 0.0);
#endif
}
