// surfaces.h: a model in the form that both writers take: one mesh for each material of each node.
#pragma once

#include <span>

#include "engine/geometry/file_material.h"
#include "engine/geometry/model.h"

namespace yard::gltf {

struct Surfaces {
    /// sRGB, then alpha.
    using Tint = std::array<std::uint8_t, 4>;

    /// With the factors that a model keeps in its vertices.
    struct Material : FileMaterial {
        Vec4 colour{1};  ///< In linear light, then alpha.
        float roughness = 1;
        float metalness = 0;
        float clear_coat = 0;
        bool has_vertex_colours = false;

        /// How many its maps need, from 0 to 2.
        [[nodiscard]] std::size_t coordinate_sets() const;
    };

    /// What its material has no use for is zero, so that points can be compared as bytes.
    struct Point {
        Vec3 position;  ///< In the model's axes.
        std::array<Vec2, 2> coordinates;
        Tint tint;
        Vec3 normal;  ///< Last, so that it can be left out of the comparison.
    };

    /// Never empty.
    struct Surface {
        std::size_t material;
        std::vector<Point> points;
        std::vector<std::uint32_t> indices;

        [[nodiscard]] Bounds bounds() const;
    };

    struct Node {
        std::string name;
        std::vector<Surface> surfaces;
        std::vector<std::size_t> children;
    };

    std::vector<Material> materials;
    std::vector<Node> nodes;
    std::vector<std::size_t> roots;
};

/// More than this, as when colours vary by vertex, and near colours share a material.
inline constexpr std::size_t max_flat_colours = 1024;
/// The widest band of a channel's values that may share one.
inline constexpr int coarsest_colour_step = 32;

[[nodiscard]] Surfaces surfaces_of(const Model& model);

/// From a list of corners, three to a triangle.
[[nodiscard]] Surfaces::Surface welded(std::size_t material, std::vector<Surfaces::Point> corners);
/// Rounded to a fifth of a degree, so that normals which only look alike are welded too.
[[nodiscard]] Vec3 rounded_normal(Vec3 direction);
[[nodiscard]] Vec4 linear_colour(Surfaces::Tint tint);

}  // namespace yard::gltf
