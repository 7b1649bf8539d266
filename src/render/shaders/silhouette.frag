// Fills the shape of an outlined node with its outline's colour.
in vec4 albedo;
out vec4 pixel;

void main() { pixel = albedo; }
