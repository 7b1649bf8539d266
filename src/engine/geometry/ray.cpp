#include "engine/geometry/ray.h"

#include <algorithm>

namespace yard {

std::optional<float> distance_to_box(const Ray& ray, const Bounds& box) {
    const Vec3 to_min = (box.min - ray.origin) / ray.direction;
    const Vec3 to_max = (box.max - ray.origin) / ray.direction;
    const Vec3 enters = glm::min(to_min, to_max);
    const Vec3 leaves = glm::max(to_min, to_max);
    const float distance = std::max({enters.x, enters.y, enters.z, 0.0f});
    // A ray that runs along a face can give NaN, which counts as a miss.
    if (distance <= std::min({leaves.x, leaves.y, leaves.z})) return distance;
    return std::nullopt;
}

std::optional<float> distance_to_ground(const Ray& ray) {
    if (ray.direction.y >= 0 || ray.origin.y < 0) return std::nullopt;
    return ray.origin.y / -ray.direction.y;
}

float gap_between(const Ray& ray, Vec3 point) {
    return glm::distance(point, ray.at(std::max(glm::dot(point - ray.origin, ray.direction), 0.0f)));
}

}  // namespace yard
