#include "engine/scene/picking.h"

namespace yard {
namespace {

/// Möller and Trumbore's test, from either side.
std::optional<float> distance_to_triangle(const Ray& ray, Vec3 corner, Vec3 first_side, Vec3 second_side) {
    const Vec3 across = glm::cross(ray.direction, second_side);
    const float determinant = glm::dot(first_side, across);
    if (determinant == 0) return std::nullopt;
    const Vec3 from_corner = ray.origin - corner;
    const float u = glm::dot(from_corner, across) / determinant;
    if (u < 0 || u > 1) return std::nullopt;
    const Vec3 up = glm::cross(from_corner, first_side);
    const float v = glm::dot(ray.direction, up) / determinant;
    const float distance = glm::dot(second_side, up) / determinant;
    if (v < 0 || u + v > 1 || distance < 0) return std::nullopt;
    return distance;
}

}  // namespace

std::optional<float> distance_to_box(const Ray& ray, const Node& node) {
    return distance_to_box(ray.in_frame_of(node.pose), node.local_bounds());
}

std::optional<float> distance_to_surface(const Ray& ray, const Node& node) {
    if (!distance_to_box(ray, node)) return std::nullopt;
    const Ray local = ray.in_frame_of(node.pose);
    const Mesh& mesh = *node.mesh;
    const auto corner = [&](std::size_t index) {
        const Vec3 point = mesh.vertices[mesh.indices[index]].position;
        return (point + glm::sign(point) * node.stretch) * node.scale;
    };
    std::optional<float> nearest;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const Vec3 first = corner(index);
        const auto distance = distance_to_triangle(local, first, corner(index + 1) - first, corner(index + 2) - first);
        if (distance && (!nearest || *distance < *nearest)) nearest = distance;
    }
    return nearest;
}

}  // namespace yard
