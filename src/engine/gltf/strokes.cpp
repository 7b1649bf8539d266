#include "engine/gltf/strokes.h"

namespace yard::gltf {
namespace {

// As shares of the model's size.
constexpr float line_radius = 0.0012f;
constexpr float min_point_radius = 0.0008f;
constexpr float max_point_radius = 0.003f;

constexpr std::array<Vec3, 4> tetrahedron{{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}};
constexpr auto tetrahedron_indices = std::to_array<std::uint8_t>({0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2});
/// Each is used at both ends, so the corners of one end are the even ones.
constexpr std::array<Vec2, 3> prism_section{{{1, 0}, {-0.5f, 0.866f}, {-0.5f, -0.866f}}};
constexpr auto prism_indices = std::to_array<std::uint8_t>({0, 2, 1, 1, 2, 3, 2, 4, 3, 3, 4, 5, 4, 0, 5, 5, 0, 1});

/// The way from a line to each corner of its prism.
void add_prism_offsets(Vec3 line, std::vector<Vec3>& offsets) {
    const Vec3 along = direction_of(line);
    const Vec3 across = direction_of(glm::cross(along, std::abs(along.x) < 0.5f ? x_axis : y_axis));
    const Vec3 up = glm::cross(along, across);
    for (const Vec2 corner : prism_section) {
        for (int end = 0; end < 2; ++end) offsets.push_back(across * corner.x + up * corner.y);
    }
}

}  // namespace

Primitive thickened(const Primitive& strokes, float model_size, std::size_t model_points) {
    const bool is_points = strokes.topology == Topology::Points;
    const std::size_t ends = std::to_underlying(strokes.topology);
    const auto pattern = is_points ? std::span<const std::uint8_t>(tetrahedron_indices) : prism_indices;
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> indices;
    std::vector<Vec3> offsets;
    for (std::size_t first = 0; first < strokes.indices.size(); first += ends) {
        const std::uint32_t* end = &strokes.indices[first];
        for (const std::uint8_t index : pattern) indices.push_back(sources.size() + index);
        if (is_points) {
            for (const Vec3 corner : tetrahedron) offsets.push_back(corner);
        } else {
            add_prism_offsets(strokes.positions[end[1]] - strokes.positions[end[0]], offsets);
        }
        for (std::size_t corner = 0; sources.size() < offsets.size(); ++corner) sources.push_back(end[corner % ends]);
    }

    const float spacing = 0.4f / std::sqrt(static_cast<float>(model_points + 1));
    const float radius =
        model_size * (is_points ? std::clamp(spacing, min_point_radius, max_point_radius) : line_radius);
    Primitive solid = strokes.with_vertices(sources, std::move(indices));
    solid.topology = Topology::Triangles;
    for (std::size_t at = 0; at < offsets.size(); ++at) {
        solid.positions[at] += offsets[at] * radius;
        offsets[at] = direction_of(offsets[at]);
    }
    solid.normals = std::move(offsets);
    return solid;
}

}  // namespace yard::gltf
