// Fills the shape of an outlined node with its outline's colour.
in vec3 albedo;
out vec4 pixel;

void main() { pixel = vec4(albedo, 1.0); }
