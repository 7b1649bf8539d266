// A model is many separate parts of one material each. Every part is simplified by itself, or left out once it would
// cover only a few pixels, so colours never bleed from one into another.
#include "engine/frame/lod.h"

#include <cmath>
#include <cstddef>
#include <utility>

#include <glm/gtc/type_precision.hpp>
#include <meshoptimizer.h>

namespace yard {
namespace {

constexpr std::size_t least_triangles = 64;
/// A mesh is simplified within one frame, which a larger one would hold up for too long.
constexpr std::size_t most_triangles = 100'000;
constexpr float finest_error_share = 1.0f / 512;  // Of the mesh's radius. Each level doubles it.
constexpr float worthwhile_triangle_share = 0.8f;
/// A road lies only millimetres above the ground, so a flat mesh's errors of height count this many times over.
constexpr float flat_height_weight = 16;
constexpr std::uint32_t no_index = UINT32_MAX;

/// Vertices that differ only in their normals are one point.
struct Points {
    std::vector<std::uint32_t> of_vertex;
    std::vector<std::uint32_t> first_vertex;
    std::vector<std::uint32_t> next_vertex;  ///< At the same point.

    explicit Points(const Mesh& mesh) : of_vertex(mesh.vertices.size()), next_vertex(mesh.vertices.size()) {
        // The library reads a key in aligned words, so the two bytes after the normal are a key of their own.
        const std::array<meshopt_Stream, 4> keys{
            {{&mesh.vertices.front().position, sizeof(Vec3), sizeof(Vertex)},
             {&mesh.vertices.front().lamp, offsetof(Vertex, colour) - offsetof(Vertex, lamp), sizeof(Vertex)},
             {&mesh.vertices.front().colour, sizeof(Vertex) - offsetof(Vertex, colour), sizeof(Vertex)},
             {mesh.texture_coordinates.data(), sizeof(Vec2), sizeof(Vec2)}}};
        first_vertex.assign(meshopt_generateVertexRemapMulti(of_vertex.data(), mesh.indices.data(), mesh.indices.size(),
                                                             of_vertex.size(), keys.data(), mesh.texture ? 4 : 3),
                            no_index);
        for (std::uint32_t vertex = 0; vertex < of_vertex.size(); ++vertex) {
            if (of_vertex[vertex] == no_index) continue;  // No triangle uses it.
            next_vertex[vertex] = std::exchange(first_vertex[of_vertex[vertex]], vertex);
        }
    }
};

/// Triangles that are joined to one another.
struct MeshPart {
    std::vector<std::uint32_t> points;
    std::vector<Vec3> positions;         ///< Of those points, as the simplifier weighs them.
    std::vector<std::uint32_t> corners;  ///< Indices of those points.
    std::vector<std::uint32_t> indices;  ///< Of the mesh's own vertices, until it is first simplified.
    float outline_m2 = 0;                ///< How much of a view it usually covers.
    float width_m = 0;
    float thickness_m = 0;
    float tried_error_m = 0;
    bool glows = false;

    void measure(const Mesh& mesh);
    void simplify(float error_m);
};

void MeshPart::measure(const Mesh& mesh) {
    Bounds box;
    Vec3 facing(0);
    float area = 0;
    float volume = 0;
    const Vec3 origin = mesh.vertices[indices.front()].position;
    for (std::size_t at = 0; at < indices.size(); at += 3) {
        const auto corner = [&](std::size_t which) { return mesh.vertices[indices[at + which]].position - origin; };
        const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0f;
        for (std::size_t which = 0; which < 3; ++which) box.include(corner(which));
        facing += normal;
        area += glm::length(normal);
        volume += glm::dot(corner(0), normal) / 3;
    }
    const bool is_sheet = glm::length(facing) >= area / 2;
    outline_m2 = area / (is_sheet ? 2 : 4);
    width_m = 2 * outline_m2 / glm::length(box.size());
    thickness_m = is_sheet ? width_m : 2 * std::abs(volume) / area;
    glows = mesh.vertices[indices.front()].finish[2] > 0;
}

void MeshPart::simplify(float error_m) {
    // A broad, thin part such as a window pane would sink into what it lies on.
    if (width_m > 3 * error_m) error_m = std::min(error_m, 0.3f * thickness_m);
    if (corners.size() <= 6 || error_m <= tried_error_m) return;
    tried_error_m = error_m;
    const float* first = &positions.front().x;
    const float share = error_m / meshopt_simplifyScale(first, positions.size(), sizeof(Vec3));
    std::vector<std::uint32_t> fewer(corners.size());
    fewer.resize(meshopt_simplify(fewer.data(), corners.data(), corners.size(), first, positions.size(), sizeof(Vec3),
                                  0, share, 0, nullptr));
    if (fewer.empty() || fewer.size() == corners.size()) return;
    corners = std::move(fewer);
    indices.clear();
}

std::vector<MeshPart> parts_of(const Mesh& mesh, const Points& points) {
    std::vector<std::uint32_t> joined_to(points.first_vertex.size());
    for (std::uint32_t point = 0; std::uint32_t& joined : joined_to) joined = point++;
    const auto root_of = [&](std::uint32_t vertex) {
        std::uint32_t point = points.of_vertex[vertex];
        while (joined_to[point] != point) point = joined_to[point] = joined_to[joined_to[point]];
        return point;
    };
    for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
        const std::uint32_t root = root_of(mesh.indices[at - at % 3]);
        joined_to[root_of(mesh.indices[at])] = root;
    }

    const Vec3 weights(1, mesh.is_flat() ? flat_height_weight : 1, 1);
    std::vector<MeshPart> parts;
    std::vector<std::uint32_t> part_of_root(joined_to.size(), no_index);
    std::vector<std::uint32_t> place_in_part(joined_to.size(), no_index);
    for (const std::uint32_t vertex : mesh.indices) {
        std::uint32_t& number = part_of_root[root_of(vertex)];
        if (number == no_index) {
            number = parts.size();
            parts.emplace_back();
        }
        MeshPart& part = parts[number];
        const std::uint32_t point = points.of_vertex[vertex];
        if (place_in_part[point] == no_index) {
            place_in_part[point] = part.points.size();
            part.points.push_back(point);
            part.positions.push_back(mesh.vertices[vertex].position * weights);
        }
        part.corners.push_back(place_in_part[point]);
        part.indices.push_back(vertex);
    }
    for (MeshPart& part : parts) part.measure(mesh);
    return parts;
}

/// Puts parts together as a mesh that has only the vertices that they use.
class LodBuilder {
public:
    LodBuilder(const Mesh& original, const Points& points)
        : original_(&original), points_(&points), copy_of_(original.vertices.size(), no_index) {
        mesh_.bounds = original.bounds;
        mesh_.texture = original.texture;
    }

    void add(const MeshPart& part) {
        for (const std::uint32_t vertex : part.indices) add_corner(vertex);
        if (!part.indices.empty()) return;
        for (std::size_t at = 0; at < part.corners.size(); at += 3) {
            const auto point = [&](std::size_t which) { return part.points[part.corners[at + which]]; };
            const auto place = [&](std::size_t which) {
                return original_->vertices[points_->first_vertex[point(which)]].position;
            };
            const Vec3 normal = glm::cross(place(1) - place(0), place(2) - place(0));
            if (normal == Vec3(0)) continue;
            for (std::size_t which = 0; which < 3; ++which) add_corner_facing(point(which), glm::normalize(normal));
        }
    }

    [[nodiscard]] MeshHandle finish() && {
        mesh_.vertices.shrink_to_fit();
        mesh_.indices.shrink_to_fit();
        return std::make_shared<Mesh>(std::move(mesh_));
    }

private:
    std::uint32_t copy(std::uint32_t vertex) {
        mesh_.vertices.push_back(original_->vertices[vertex]);
        if (mesh_.texture) mesh_.texture_coordinates.push_back(original_->texture_coordinates[vertex]);
        return mesh_.vertices.size() - 1;
    }

    void add_corner(std::uint32_t vertex) {
        if (copy_of_[vertex] == no_index) copy_of_[vertex] = copy(vertex);
        mesh_.indices.push_back(copy_of_[vertex]);
    }

    /// Where a bevel has gone, none of a point's normals may suit the face, which then gets its own.
    void add_corner_facing(std::uint32_t point, Vec3 normal) {
        std::uint32_t best = no_index;
        float best_cosine = 0.8f;
        for (std::uint32_t vertex = points_->first_vertex[point]; vertex != no_index;
             vertex = points_->next_vertex[vertex]) {
            const auto [x, y, z] = original_->vertices[vertex].normal;
            const float cosine = glm::dot(Vec3(x, y, z), normal) / INT16_MAX;
            if (cosine <= best_cosine) continue;
            best = vertex;
            best_cosine = cosine;
        }
        if (best != no_index) return add_corner(best);
        mesh_.indices.push_back(copy(points_->first_vertex[point]));
        const glm::i16vec3 own(normal * float{INT16_MAX});
        mesh_.vertices.back().normal = {own.x, own.y, own.z};
    }

    const Mesh* original_;
    const Points* points_;
    std::vector<std::uint32_t> copy_of_;
    Mesh mesh_;
};

}  // namespace

std::vector<Lod> lods_of(const Mesh& mesh) {
    std::vector<Lod> lods;
    std::size_t last_corners = mesh.indices.size();
    if (last_corners < 3 * least_triangles || last_corners > 3 * most_triangles) return lods;
    const Points points(mesh);
    std::vector<MeshPart> parts = parts_of(mesh, points);
    float error_m = glm::length(mesh.bounds.size()) / 2 * finest_error_share;
    for (std::size_t level = 0; level < max_lods; ++level, error_m *= 2) {
        std::erase_if(parts, [&](const MeshPart& part) {
            return part.outline_m2 <= (part.glows ? 0.2f : 2) * error_m * error_m;
        });
        std::size_t corners = 0;
        for (MeshPart& part : parts) {
            part.simplify(error_m);
            corners += part.corners.size();
        }
        if (corners > worthwhile_triangle_share * last_corners) continue;
        LodBuilder builder(mesh, points);
        for (const MeshPart& part : parts) builder.add(part);
        lods.push_back({error_m, std::move(builder).finish()});
        last_corners = corners;
        if (corners == 0) break;
    }
    return lods;
}

}  // namespace yard
