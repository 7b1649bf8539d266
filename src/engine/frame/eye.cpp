#include "engine/frame/eye.h"

#include <cmath>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace yard {
namespace {

/// The height that a parallel view's mirror reaches.
constexpr float mirrored_height_m = 100;

Eye with_matrix(Eye eye, const Mat4& world_to_clip) {
    eye.world_to_clip = world_to_clip;
    eye.clip_to_world = glm::inverse(world_to_clip);
    return eye;
}

}  // namespace

Eye Eye::of(const Camera& camera, float height_px) {
    const Mat4 projection = camera.projection_matrix();
    return with_matrix({.position = camera.target + camera.offset,
                        .forward = glm::normalize(-camera.offset),
                        .target_m = glm::length(camera.offset),
                        .pixels_per_metre = projection[1][1] * height_px / 2,
                        .is_parallel = camera.projection == Projection::Orthographic},
                       projection * camera.view_matrix());
}

Eye Eye::of_cube_face(Vec3 position, int face, float reach_m, float side_px) {
    Vec3 forward(0);
    forward[face / 2] = face % 2 == 0 ? 1 : -1;
    const Vec3 up = forward.y == 0 ? -y_axis : z_axis * forward.y;
    const float near = reach_m / 10000;
    return with_matrix(
        {.position = position,
         .forward = forward,
         .target_m = reach_m / 20,
         .pixels_per_metre = side_px / 2,
         .is_parallel = false},
        glm::frustum(-near, near, -near, near, near, reach_m) * glm::lookAt(position, position + forward, up));
}

Eye Eye::over(const Bounds& area, float side_px) {
    const Vec3 scale = 2.0f / area.size();
    const Vec3 shift = -area.centre() * scale;
    return with_matrix(
        {.position = area.centre(), .pixels_per_metre = side_px / std::max(area.size().x, area.size().z)},
        {{scale.x, 0, 0, 0}, {0, 0, -scale.y, 0}, {0, scale.z, 0, 0}, {shift.x, shift.z, -shift.y, 1}});
}

Eye Eye::mirrored(float height_m) const {
    Mat4 flip(1);
    flip[1].y = -1;
    flip[3].y = 2 * height_m;
    Eye eye = with_matrix(*this, world_to_clip * flip);
    eye.position = flip * Vec4(position, 1);
    eye.forward.y = -forward.y;
    // Depth becomes height over the mirror, which still grows along every ray. The near plane is then the mirror.
    const Vec4 over_mirror = Vec4(0, 1, 0, -height_m) * (is_parallel ? 2 / mirrored_height_m : 0.5f);
    for (int column = 0; column < 4; ++column)
        eye.world_to_clip[column].z = over_mirror[column] - eye.world_to_clip[column].w;
    return eye;
}

bool Eye::sees_sky() const {
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
        const Vec4 near = clip_to_world * Vec4(corner, -1, 1);
        const Vec4 far = clip_to_world * Vec4(corner, 0.8f, 1);
        if (far.y / far.w > near.y / near.w) return true;
    }
    return false;
}

glm::ivec4 Eye::pixels_of(const Bounds& box, glm::ivec4 viewport, int margin_px) const {
    if (box.min.x > box.max.x) return glm::ivec4(0);
    Bounds seen;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec4 clip =
            world_to_clip * Vec4(glm::mix(box.min, box.max, Vec3(corner & 1, corner >> 1 & 1, corner >> 2)), 1);
        if (clip.w <= 0) return viewport;
        seen.include(Vec3(clip) / clip.w * 0.5f + 0.5f);
    }
    const Vec2 size(viewport.z, viewport.w);
    const glm::ivec2 min = glm::clamp(Vec2(seen.min) * size - Vec2(margin_px), Vec2(0), size);
    const glm::ivec2 max = glm::clamp(Vec2(seen.max) * size + Vec2(margin_px + 1), Vec2(0), size);
    return {glm::ivec2(viewport) + min, max - min};
}

Frustum::Frustum(const Eye& eye) {
    const Mat4 rows = glm::transpose(eye.world_to_clip);
    for (int side = 0; side < 6; ++side) {
        const Vec4 plane = rows[3] + (side % 2 == 0 ? rows[side / 2] : -rows[side / 2]);
        for (int part = 0; part < 4; ++part) planes_[part][side] = plane[part];
        for (int axis = 0; axis < 3; ++axis) reaches_[axis][side] = std::abs(plane[axis]);
    }
}

}  // namespace yard
