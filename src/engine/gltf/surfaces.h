// surfaces.h: a model in the form that both writers take: one welded mesh for each material of each node, small enough
// to fit.
#pragma once

#include "engine/core/result.h"
#include "engine/geometry/model.h"

namespace yard::gltf {

struct Surfaces {
    /// In linear light.
    struct Material {
        Vec3 colour;
        Vec3 emission;
        float roughness;
        float metalness;
        float opacity;
    };

    struct Point {
        Vec3 position;  ///< In the model's axes.
        Vec3 normal;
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

/// The file that `encode` makes of the model's surfaces, which are simplified until it is within the limit.
[[nodiscard]] Result<std::string> encode_within(std::size_t byte_limit, const Model& model,
                                                std::string (*encode)(const Surfaces&));

}  // namespace yard::gltf
