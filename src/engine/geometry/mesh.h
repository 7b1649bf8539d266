// mesh.h: finished triangles, laid out as the graphics card reads them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/geometry/light.h"
#include "engine/geometry/shape.h"

namespace yard {

/// From `lamp` on it is the material, in which a triangle's corners may differ only by colour and sway.
struct Vertex {
    Vec3 position;
    std::array<std::int16_t, 3> normal;
    std::uint8_t lamp;
    Shading shading;
    std::array<std::uint8_t, 4> colour;  ///< sRGB, then rust.
    std::array<std::uint8_t, 4> finish;  ///< Roughness, metalness, glow and mottle.
    std::uint8_t clear_coat;
    std::uint8_t sway;
    std::uint16_t is_tinted;
};

/// With no position or normal yet.
[[nodiscard]] Vertex vertex_in(const Material& material);

/// A picture that repeats, in rows of sRGB red, green, blue and an unused byte.
struct Texture {
    glm::ivec2 size{0};
    std::vector<std::array<std::uint8_t, 4>> texels;
};

struct FileMaterial;

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Bounds bounds;
    std::vector<Light> lights;
    std::shared_ptr<const Texture> texture;  ///< If there is one, it multiplies the colours.
    std::vector<Vec2> texture_coordinates;   ///< One for each vertex of a mesh with a texture or a map.
    /// Every mesh that was read from a file has one, and no other does.
    std::shared_ptr<const FileMaterial> file_material;
    std::vector<Vec2> second_coordinates;  ///< Only if a map uses them.

    /// Wider than it is tall by far, like a floor or a road.
    [[nodiscard]] bool is_flat() const { return bounds.size().y < 0.1f * std::min(bounds.size().x, bounds.size().z); }

    /// Triangulates the shape and works out its normals.
    void add(const Shape& shape, const Material& material);
};

/// A mesh never changes once it is shared, so the renderer uploads it once.
using MeshHandle = std::shared_ptr<const Mesh>;

}  // namespace yard
