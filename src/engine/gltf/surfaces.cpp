#include "engine/gltf/surfaces.h"

#include <cmath>
#include <map>
#include <span>
#include <utility>

#include <glm/gtc/color_space.hpp>

#include "engine/gltf/limits.h"
#include "engine/gltf/weld.h"

namespace yard::gltf {
namespace {

using Point = Surfaces::Point;
using Surface = Surfaces::Surface;

/// More than this, as when colours vary by vertex, and near colours share a material.
constexpr std::size_t max_materials = 1024;

// How far simplifying may move a surface, as shares of the model's size.
constexpr float finest_error = 0.0001f;
constexpr float shape_keeping_error = 0.01f;  ///< Beyond this, holes may close and pieces merge.
constexpr float coarsest_error = 0.06f;
constexpr float error_growth = 1.6f;

/// Red, green, blue, roughness, metalness, glow and opacity.
using MaterialKey = std::array<std::uint8_t, 7>;

MaterialKey material_key_of(const Model::Piece& piece, std::size_t first_corner, int colour_step) {
    const auto corner = [&](std::size_t at) -> const Vertex& {
        return piece.mesh->vertices[piece.mesh->indices[first_corner + at]];
    };
    const auto channel = [&](std::size_t at) -> std::uint8_t {
        const int mean = (corner(0).colour[at] + corner(1).colour[at] + corner(2).colour[at]) / 3;
        return mean / colour_step * colour_step + colour_step / 2;
    };
    const auto [roughness, metalness, full_glow, mottle] = corner(0).finish;
    const bool is_lit = corner(0).lamp == std::to_underlying(Lamp::Always);
    const std::uint8_t glow = is_lit ? std::min(full_glow * (piece.rgb > 0 ? piece.rgb : 1), 255.0f) : 0;
    const std::uint8_t opacity = std::lround(std::clamp(piece.opacity, 0.0f, 1.0f) * 255);
    return {channel(0), channel(1), channel(2), roughness, metalness, glow, opacity};
}

Surfaces::Material material_of(const MaterialKey& key) {
    const auto [red, green, blue, roughness, metalness, glow, opacity] = key;
    const Vec3 colour = glm::min(glm::convertSRGBToLinear(Vec3(red, green, blue) / 255.0f), 1.0f);
    return {colour, colour * (glow / 255.0f), roughness / 255.0f, metalness / 255.0f, opacity / 255.0f};
}

/// Rounded to a fifth of a degree, so that normals which only look alike are welded too.
Vec3 unit_normal(Vec3 direction) {
    const float length = glm::length(direction);
    if (length == 0 || !std::isfinite(length)) return y_axis;
    return glm::normalize(Vec3(glm::ivec3(glm::round(direction / length * 256.0f))));
}

Surface welded(std::size_t material, std::vector<Point> corners) {
    std::vector<std::uint32_t> indices = weld(corners);
    return {material, std::move(corners), std::move(indices)};
}

/// Gives each distinct material an index.
class Palette {
public:
    explicit Palette(const Model& model) {
        while (!gather(model)) colour_step_ *= 2;
    }

    [[nodiscard]] std::size_t index_of(const Model::Piece& piece, std::size_t first_corner) {
        return indices_.try_emplace(material_key_of(piece, first_corner, colour_step_), indices_.size()).first->second;
    }

    [[nodiscard]] std::vector<Surfaces::Material> materials() const {
        std::vector<Surfaces::Material> materials(indices_.size());
        for (const auto& [key, index] : indices_) materials[index] = material_of(key);
        return materials;
    }

private:
    static constexpr int coarsest_step = 32;

    bool gather(const Model& model) {
        indices_.clear();
        for (const Model::Node& node : model.nodes) {
            for (const Model::Piece& piece : node.pieces) {
                for (std::size_t at = 0; at < piece.mesh->indices.size(); at += 3) {
                    if (index_of(piece, at) >= max_materials && colour_step_ < coarsest_step) return false;
                }
            }
        }
        return true;
    }

    int colour_step_ = 1;
    std::map<MaterialKey, std::size_t> indices_;
};

std::vector<Surface> surfaces_of(const Model::Node& node, Palette& palette) {
    std::map<std::size_t, std::vector<Point>> corners_by_material;
    for (const Model::Piece& piece : node.pieces) {
        const Mesh& mesh = *piece.mesh;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            std::vector<Point>& corners = corners_by_material[palette.index_of(piece, first)];
            for (const std::uint32_t index : std::span(mesh.indices).subspan(first, 3)) {
                const Vertex& vertex = mesh.vertices[index];
                const Vec3 normal(vertex.normal[0], vertex.normal[1], vertex.normal[2]);
                corners.push_back({piece.pose.to_world(vertex.position), unit_normal(piece.pose.rotation * normal)});
            }
        }
    }
    std::vector<Surface> surfaces;
    for (auto& [material, corners] : corners_by_material) surfaces.push_back(welded(material, std::move(corners)));
    return surfaces;
}

Surfaces surfaces_of(const Model& model) {
    Palette palette(model);
    Surfaces whole{palette.materials()};
    for (const Model::Node& node : model.nodes) {
        (node.parent ? whole.nodes[*node.parent].children : whole.roots).push_back(whole.nodes.size());
        whole.nodes.push_back({node.name, surfaces_of(node, palette)});
    }
    return whole;
}

/// A corner has the normal of any face that met there, so one that no longer suits its face gives way to the face's.
Surface with_triangles(const Surface& surface, std::span<const std::uint32_t> indices) {
    constexpr float min_smooth_cosine = 0.9f;
    std::vector<Point> corners;
    for (const std::uint32_t index : indices) corners.push_back(surface.points[index]);
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const std::span face = std::span(corners).subspan(first, 3);
        const Vec3 flat =
            unit_normal(glm::cross(face[1].position - face[0].position, face[2].position - face[0].position));
        for (Point& corner : face) {
            if (glm::dot(corner.normal, flat) < min_smooth_cosine) corner.normal = flat;
        }
    }
    return welded(surface.material, std::move(corners));
}

std::size_t bulk_of(const Surface& surface) {
    return surface.points.size() * sizeof(Point) + surface.indices.size() * sizeof(std::uint32_t);
}

std::size_t bulk_of(const Surfaces& whole) {
    std::size_t bulk = 0;
    for (const Surfaces::Node& node : whole.nodes) {
        for (const Surface& surface : node.surfaces) bulk += bulk_of(surface);
    }
    return bulk;
}

void simplify(Surface& surface, float error, float model_size) {
    const float* positions = &surface.points.front().position.x;
    const std::size_t count = surface.points.size();
    const float size = meshopt_simplifyScale(positions, count, sizeof(Point));
    const float own_error = error * model_size < size ? error * model_size / size : 1;

    // Joined by position alone, or every hard edge would be a seam that may not move.
    std::vector<std::uint32_t> joined(surface.indices.size());
    meshopt_generateShadowIndexBuffer(joined.data(), surface.indices.data(), joined.size(), positions, count,
                                      sizeof(Vec3), sizeof(Point));
    Surface bare = surface;
    bare.points.resize(meshopt_optimizeVertexFetch(bare.points.data(), joined.data(), joined.size(),
                                                   surface.points.data(), count, sizeof(Point)));
    const float* corners = &bare.points.front().position.x;
    std::vector<std::uint32_t>& kept = bare.indices;
    kept.resize(error <= shape_keeping_error
                    ? meshopt_simplify(kept.data(), joined.data(), joined.size(), corners, bare.points.size(),
                                       sizeof(Point), 0, own_error, 0, nullptr)
                    : meshopt_simplifySloppy(kept.data(), joined.data(), joined.size(), corners, bare.points.size(),
                                             sizeof(Point), 0, own_error, nullptr));
    // No part may vanish.
    if (Surface simpler = with_triangles(bare, kept); !kept.empty() && bulk_of(simpler) < bulk_of(surface)) {
        surface = std::move(simpler);
    }
}

float size_of(const Model& model) {
    Bounds box;
    for (const Model::Node& node : model.nodes) {
        for (const Model::Piece& piece : node.pieces) piece.add_to(box);
    }
    return glm::length(box.size());
}

}  // namespace

Bounds Surfaces::Surface::bounds() const {
    Bounds box;
    for (const Point& point : points) box.include(point.position);
    return box;
}

Result<std::string> encode_within(std::size_t byte_limit, const Model& model, std::string (*encode)(const Surfaces&)) {
    if (model.triangle_count() == 0) return failure("There is nothing to export: no part of the model is showing.");
    Surfaces whole = surfaces_of(model);
    std::string file = encode(whole);
    std::size_t encoded_bulk = bulk_of(whole);

    const float model_size = size_of(model);
    for (float error = finest_error; file.size() > byte_limit; error *= error_growth) {
        if (error > coarsest_error) {
            return failure(printed("The model does not fit in %.3g MiB, even when it is simplified.",
                                   static_cast<double>(byte_limit) / mebibyte));
        }
        for (Surfaces::Node& node : whole.nodes) {
            for (Surface& surface : node.surfaces) simplify(surface, error, model_size);
        }
        // Encoding is slow, so it waits until the file is likely to fit, or there is no more to try.
        const std::size_t bulk = bulk_of(whole);
        const double likely_size = static_cast<double>(file.size()) * bulk / encoded_bulk;
        if (likely_size > byte_limit && error * error_growth <= coarsest_error) continue;
        file = encode(whole);
        encoded_bulk = bulk;
    }
    return file;
}

}  // namespace yard::gltf
