// The mean of four samples that are parameters.x texels out along the diagonals, times parameters.y.
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 aside = parameters.x / vec2(textureSize(source, 0));
    vec2 other = vec2(aside.x, -aside.y);
    pixel = (texture(source, uv + aside) + texture(source, uv - aside) + texture(source, uv + other) + texture(source, uv - other)) * (parameters.y / 4.0);
}
