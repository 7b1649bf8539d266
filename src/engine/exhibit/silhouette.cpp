#include "engine/exhibit/silhouette.h"

#include <cmath>

#include "engine/scene/camera.h"

namespace yard::exhibit {
namespace {

constexpr int cells_out = 36;  ///< From the middle cell to each side.
constexpr int cells_across = 2 * cells_out + 1;

/// No corner is divided by its depth to find the cells within, so a triangle may reach behind the eye.
bool scan_triangle(Vec3 a, Vec3 b, Vec3 c, const auto& visit) {
    if (std::max({a.z, b.z, c.z}) <= 0) return false;
    constexpr Vec2 edge(cells_out);
    Vec2 low = -edge;
    Vec2 high = edge;
    if (std::min({a.z, b.z, c.z}) > 0) {
        low =
            glm::clamp(glm::ceil(glm::min(Vec2(a) / a.z, glm::min(Vec2(b) / b.z, Vec2(c) / c.z))), -edge, edge + 1.0f);
        high =
            glm::clamp(glm::floor(glm::max(Vec2(a) / a.z, glm::max(Vec2(b) / b.z, Vec2(c) / c.z))), -edge - 1.0f, edge);
    }
    if (const bool has_cells = low.x <= high.x && low.y <= high.y; !has_cells) return false;
    const glm::mat3 sides(glm::cross(b, c - b), glm::cross(c, a - c), glm::cross(a, b - a));
    const float volume = glm::dot(a, glm::cross(b - a, c - a));
    const glm::ivec2 first(low);
    const glm::ivec2 last(high);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec3 weights = Vec3(x, y, 1) * sides / volume;
            const bool is_inside = weights.x >= 0 && weights.y >= 0 && weights.z >= 0;
            const int cell = (y + cells_out) * cells_across + x + cells_out;
            if (is_inside && visit(cell, 1 / (weights.x + weights.y + weights.z))) return true;
        }
    }
    return false;
}

}  // namespace

bool Silhouette::scan(std::span<const Node> nodes, const auto& visit) const {
    std::vector<Vec3> points;
    for (const Node& node : nodes) {
        points.clear();
        for (const Vertex& vertex : node.mesh->vertices)
            points.push_back(to_grid_ * (node.pose.to_world(vertex.position) - eye_));
        const std::vector<std::uint32_t>& indices = node.mesh->indices;
        for (std::size_t at = 0; at < indices.size(); at += 3) {
            if (scan_triangle(points[indices[at]], points[indices[at + 1]], points[indices[at + 2]], visit))
                return true;
        }
    }
    return false;
}

Silhouette::Silhouette(std::span<const Node> part, const Bounds& box, Vec3 eye)
    : eye_(eye),
      to_grid_(Camera{box.centre(), eye - box.centre()}.view_matrix()),
      depths_(std::size_t{cells_across} * cells_across) {
    // The grid just holds the sphere round the box, unless the eye is nearly in it.
    const float sine = std::min(glm::length(box.size()) / 2 / glm::distance(eye, box.centre()), 0.6f);
    const float cells_per_slope = cells_out * std::sqrt(1 - sine * sine) / sine;
    for (int axis = 0; axis < 3; ++axis) to_grid_[axis] *= Vec3(cells_per_slope, cells_per_slope, -1);
    scan(part, [&](int cell, float depth) {
        if (depths_[cell] == 0 || depth < depths_[cell]) depths_[cell] = depth;
        return false;
    });
}

bool Silhouette::is_covered_by(std::span<const Node> other) const {
    return scan(other, [&](int cell, float depth) { return depth < depths_[cell]; });
}

}  // namespace yard::exhibit
