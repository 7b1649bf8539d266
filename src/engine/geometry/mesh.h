// mesh.h: finished triangles, laid out as the graphics card reads them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/geometry/material.h"
#include "engine/geometry/shape.h"

namespace yard {

struct Vertex {
    Vec3 position;
    std::array<std::int16_t, 3> normal;
    std::uint8_t lamp;
    std::uint8_t tinting;                ///< 1 if tinted, 2 if drifted.
    std::array<std::uint8_t, 4> colour;  ///< sRGB, then rust.
    std::array<std::uint8_t, 4> finish;  ///< Roughness, metalness, glow and mottle. Like rust, never blended.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Bounds bounds;

    /// Triangulates the shape and works out its normals.
    void add(const Shape& shape, const Material& material);
};

/// A mesh never changes once it is shared, so the renderer uploads it once.
using MeshHandle = std::shared_ptr<const Mesh>;

}  // namespace yard
