#include "engine/scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace yard {

Mat4 Camera::view_matrix() const {
    const bool looks_straight_down = offset.x == 0 && offset.z == 0 && up == y_axis;
    return glm::lookAt(target + offset, target, looks_straight_down ? -z_axis : up);
}

Mat4 Camera::projection_matrix() const {
    const float distance = glm::length(offset);
    const Vec2 half(half_height_m * aspect, half_height_m);
    if (projection == Projection::Orthographic) {
        // Nothing is too close for a parallel view, so it reaches behind the eye as well.
        const float reach = 4 * half_height_m + 2 * distance;
        return glm::ortho(-half.x, half.x, -half.y, half.y, distance - reach, distance + reach);
    }
    constexpr float near = 0.02f;  // Of the distance to the target.
    return glm::frustum(-half.x * near, half.x * near, -half.y * near, half.y * near, distance * near, distance * 100);
}

Vec2 Camera::to_screen(Vec3 point) const {
    const Vec4 clip = projection_matrix() * view_matrix() * Vec4(point, 1);
    return Vec2(clip) / clip.w;
}

Ray Camera::ray_through(Vec2 screen) const {
    const Vec3 across = Vec4(screen * Vec2(aspect, 1) * half_height_m, 0, 0) * view_matrix();
    if (projection == Projection::Orthographic) return {target + offset + across, glm::normalize(-offset)};
    return {target + offset, glm::normalize(across - offset)};
}

}  // namespace yard
