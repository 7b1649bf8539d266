#include "engine/scene/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace yard {

Mat4 Camera::view_matrix() const {
    const bool looks_straight_down = offset.x == 0 && offset.z == 0;
    return glm::lookAt(target + offset, target, looks_straight_down ? -z_axis : y_axis);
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

Camera sun_camera(std::span<const View> views, const Lighting& lighting, int texels) {
    Bounds targets;
    float reach = lighting.min_shadow_reach_m;
    for (const View& view : views) {
        const Camera& camera = view.camera;
        const float steepness = std::max(std::abs(glm::normalize(camera.offset).y), 0.35f);
        reach = std::max(reach, camera.half_height_m * glm::length(Vec2(camera.aspect, 1 / steepness)) * 1.08f);
        targets.include(camera.target);
    }
    reach += glm::length(targets.size()) / 2;
    float radius = 0.25f;
    while (radius < reach) radius *= 1.125f;

    Camera sun{.offset = glm::normalize(lighting.toward_sun) * radius, .half_height_m = radius};
    const glm::mat3 to_sun(sun.view_matrix());
    const float texel = 2 * radius / static_cast<float>(texels);
    sun.target = glm::round(to_sun * targets.centre() / texel) * texel * to_sun;
    return sun;
}

}  // namespace yard
