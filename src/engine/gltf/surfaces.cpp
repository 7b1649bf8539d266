#include "engine/gltf/surfaces.h"

#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include <glm/gtc/color_space.hpp>

#include "engine/gltf/export_pictures.h"
#include "engine/gltf/weld.h"

namespace yard::gltf {
namespace {

static_assert(sizeof(Surfaces::Point) == 44, "Padding would keep equal points from being welded.");

Vec3 posed_normal(const Model::Piece& piece, const Vertex& vertex) {
    return piece.pose.rotation * Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]);
}

/// Gives an index to each distinct material of the meshes that were made in code, where any triangle may have its own.
class Palette {
public:
    explicit Palette(const Model& model) {
        while (!gather(model)) colour_step_ *= 2;
    }

    [[nodiscard]] std::size_t index_of(const Model::Piece& piece, std::size_t first_corner) {
        return indices_.try_emplace(key_of(piece, first_corner), indices_.size()).first->second;
    }

    [[nodiscard]] std::vector<Surfaces::Material> materials() const {
        std::vector<Surfaces::Material> materials(indices_.size());
        for (const auto& [key, index] : indices_) materials[index] = material_of(key);
        return materials;
    }

private:
    /// Red, green, blue, roughness, metalness, glow and opacity.
    using Key = std::array<std::uint8_t, 7>;

    [[nodiscard]] Key key_of(const Model::Piece& piece, std::size_t first_corner) const {
        const auto corner = [&](std::size_t at) -> const Vertex& {
            return piece.mesh->vertices[piece.mesh->indices[first_corner + at]];
        };
        const auto channel = [&](std::size_t at) -> std::uint8_t {
            const int mean = (corner(0).colour[at] + corner(1).colour[at] + corner(2).colour[at]) / 3;
            return mean / colour_step_ * colour_step_ + colour_step_ / 2;
        };
        const auto [roughness, metalness, full_glow, mottle] = corner(0).finish;
        const bool is_lit = corner(0).lamp == std::to_underlying(Lamp::Always);
        const std::uint8_t glow = is_lit ? std::min(full_glow * (piece.rgb > 0 ? piece.rgb : 1), 255.0f) : 0;
        const std::uint8_t opacity = std::lround(std::clamp(piece.opacity, 0.0f, 1.0f) * 255);
        return {channel(0), channel(1), channel(2), roughness, metalness, glow, opacity};
    }

    static Surfaces::Material material_of(const Key& key) {
        const auto [red, green, blue, roughness, metalness, glow, opacity] = key;
        Surfaces::Material material;
        material.colour = linear_colour({red, green, blue, opacity});
        material.emission = Vec3(material.colour) * (glow / 255.0f);
        material.roughness = roughness / 255.0f;
        material.metalness = metalness / 255.0f;
        if (opacity < UINT8_MAX) material.alpha = FileMaterial::Alpha::Blended;
        return material;
    }

    bool gather(const Model& model) {
        indices_.clear();
        for (const Model::Node& node : model.nodes) {
            for (const Model::Piece& piece : node.pieces) {
                if (!piece.mesh->file_material && !gather(piece)) return false;
            }
        }
        return true;
    }

    bool gather(const Model::Piece& piece) {
        for (std::size_t at = 0; at < piece.mesh->indices.size(); at += 3) {
            if (index_of(piece, at) >= max_flat_colours && colour_step_ < coarsest_colour_step) return false;
        }
        return true;
    }

    int colour_step_ = 1;
    std::map<Key, std::size_t> indices_;
};

class SurfaceGatherer {
public:
    explicit SurfaceGatherer(const Model& model) : palette_(model), whole_{palette_.materials()} {
        for (const Model::Node& node : model.nodes) {
            (node.parent ? whole_.nodes[*node.parent].children : whole_.roots).push_back(whole_.nodes.size());
            whole_.nodes.push_back({node.name, surfaces_of(node)});
        }
    }

    Surfaces take() { return std::move(whole_); }

private:
    using ByMaterial = std::map<std::size_t, Surfaces::Surface>;
    /// Then the colour, unless it varies, and the roughness, metalness and clear coat.
    using FileMaterialKey = std::tuple<const FileMaterial*, std::optional<Surfaces::Tint>, std::array<std::uint8_t, 3>>;

    std::vector<Surfaces::Surface> surfaces_of(const Model::Node& node) {
        ByMaterial by_material;
        for (const Model::Piece& piece : node.pieces) {
            if (piece.mesh->indices.empty()) continue;
            piece.mesh->file_material ? add_mesh(piece, by_material) : add_corners(piece, by_material);
        }
        std::vector<Surfaces::Surface> surfaces;
        for (auto& [material, surface] : by_material) {
            surface.material = material;
            if (surface.indices.empty()) surface.indices = weld(surface.points);
            surfaces.push_back(std::move(surface));
        }
        return surfaces;
    }

    /// They are left to be welded.
    void add_corners(const Model::Piece& piece, ByMaterial& surfaces) {
        const Mesh& mesh = *piece.mesh;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            std::vector<Surfaces::Point>& corners = surfaces[palette_.index_of(piece, first)].points;
            for (const std::uint32_t index : std::span(mesh.indices).subspan(first, 3)) {
                const Vertex& vertex = mesh.vertices[index];
                corners.push_back({.position = piece.pose.to_world(vertex.position),
                                   .normal = rounded_normal(posed_normal(piece, vertex))});
            }
        }
    }

    /// A mesh from a file has one material, and keeps the vertices that its author gave it.
    void add_mesh(const Model::Piece& piece, ByMaterial& surfaces) {
        const Mesh& mesh = *piece.mesh;
        const std::size_t material = file_material_index(mesh);
        const bool has_vertex_colours = whole_.materials[material].has_vertex_colours;
        const std::size_t set_count = whole_.materials[material].coordinate_sets();
        const std::array sets{&mesh.texture_coordinates, &mesh.second_coordinates};

        Surfaces::Surface& surface = surfaces[material];
        for (const std::uint32_t index : mesh.indices) surface.indices.push_back(surface.points.size() + index);
        for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
            const Vertex& vertex = mesh.vertices[index];
            const Vec3 normal = posed_normal(piece, vertex);
            Surfaces::Point point{.position = piece.pose.to_world(vertex.position),
                                  .tint = has_vertex_colours ? vertex.colour : Surfaces::Tint{},
                                  .normal = normal == Vec3(0) ? y_axis : glm::normalize(normal)};
            for (std::size_t set = 0; set < set_count; ++set) {
                if (index < sets[set]->size()) point.coordinates[set] = (*sets[set])[index];
            }
            surface.points.push_back(point);
        }
    }

    std::size_t file_material_index(const Mesh& mesh) {
        const Vertex& first = mesh.vertices.front();
        const bool is_one_colour =
            std::ranges::all_of(mesh.vertices, [&](const Vertex& vertex) { return vertex.colour == first.colour; });
        const FileMaterialKey key{mesh.file_material.get(),
                                  is_one_colour ? std::optional(first.colour) : std::nullopt,
                                  {first.finish[0], first.finish[1], first.clear_coat}};
        const auto [found, is_new] = file_materials_.try_emplace(key, whole_.materials.size());
        if (is_new) {
            whole_.materials.push_back({*mesh.file_material, is_one_colour ? linear_colour(first.colour) : Vec4(1),
                                        first.finish[0] / 255.0f, first.finish[1] / 255.0f, first.clear_coat / 255.0f,
                                        !is_one_colour});
        }
        return found->second;
    }

    Palette palette_;
    Surfaces whole_;
    std::map<FileMaterialKey, std::size_t> file_materials_;
};

}  // namespace

std::size_t Surfaces::Material::coordinate_sets() const {
    std::size_t count = 0;
    for (const auto map : material_maps) {
        if ((this->*map).picture) count = std::max<std::size_t>(count, (this->*map).coordinate_set + 1);
    }
    return count;
}

Bounds Surfaces::Surface::bounds() const {
    Bounds box;
    for (const Point& point : points) box.include(point.position);
    return box;
}

Surfaces surfaces_of(const Model& model) { return SurfaceGatherer(model).take(); }

Surfaces::Surface welded(std::size_t material, std::vector<Surfaces::Point> corners) {
    std::vector<std::uint32_t> indices = weld(corners);
    return {material, std::move(corners), std::move(indices)};
}

Vec3 rounded_normal(Vec3 direction) {
    const float length = glm::length(direction);
    if (length == 0 || !std::isfinite(length)) return y_axis;
    return glm::normalize(Vec3(glm::ivec3(glm::round(direction / length * 256.0f))));
}

Vec4 linear_colour(Surfaces::Tint tint) {
    const auto [red, green, blue, alpha] = tint;
    return {glm::min(glm::convertSRGBToLinear(Vec3(red, green, blue) / 255.0f), 1.0f), alpha / 255.0f};
}

}  // namespace yard::gltf
