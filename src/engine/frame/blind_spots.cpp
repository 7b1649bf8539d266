#include "engine/frame/blind_spots.h"

namespace yard {

void BlindSpots::look_from(const Eye& eye, std::span<const Occluder> occluders) {
    spots_.clear();
    if (eye.is_parallel) return;
    for (const auto& [from, to, top_m] : occluders) {
        const Vec3 first = at_height(from, top_m) - eye.position;
        const Vec3 second = at_height(to, top_m) - eye.position;
        const float side = glm::sign(glm::cross(second, first).y);
        const auto plane = [&](Vec3 normal, Vec3 through) { return side * Vec4(normal, -glm::dot(normal, through)); };
        spots_.push_back({plane(glm::cross(y_axis, second - first), eye.position + first),
                          plane(glm::cross(first, y_axis), eye.position),
                          plane(glm::cross(y_axis, second), eye.position),
                          plane(glm::cross(first, second), eye.position)});
    }
}

bool BlindSpots::hide(Vec3 centre, Vec3 half_size) const {
    return std::ranges::any_of(spots_, [&](const std::array<Vec4, 4>& planes) {
        return std::ranges::all_of(planes, [&](Vec4 plane) {
            return glm::dot(Vec3(plane), centre) + plane.w > glm::dot(glm::abs(Vec3(plane)), half_size);
        });
    });
}

}  // namespace yard
