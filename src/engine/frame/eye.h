// eye.h: a point of view as one pass uses it, and the test of what it can see.
#pragma once

#include <array>

#include "engine/scene/camera.h"

namespace yard {

struct Eye {
    Mat4 world_to_clip{1};
    Mat4 clip_to_world{1};
    /// A parallel view has one too, so that highlights slide over flat glass as things move.
    Vec3 position{0};
    Vec3 forward = -y_axis;
    float target_m = 0;
    float pixels_per_metre = 1;  ///< In a perspective, at one metre.
    bool is_parallel = true;

    [[nodiscard]] static Eye of(const Camera& camera, float height_px);
    /// One face of a cube map, in OpenGL's order.
    [[nodiscard]] static Eye of_cube_face(Vec3 position, int face, float reach_m, float side_px);
    /// Straight down, with X to the right and Z up. It sees triangles wound the other way.
    [[nodiscard]] static Eye over(const Bounds& area, float side_px);

    /// As seen in a level mirror, and clipped at it. It sees triangles wound the other way.
    [[nodiscard]] Eye mirrored(float height_m) const;

    /// Whether any of its rays rises.
    [[nodiscard]] bool sees_sky() const;
    /// The left, bottom, width and height of the pixels of `viewport` that a box may cover, with a margin.
    [[nodiscard]] glm::ivec4 pixels_of(const Bounds& box, glm::ivec4 viewport, int margin_px) const;
};

class Frustum {
public:
    explicit Frustum(const Eye& eye);

    [[nodiscard]] bool touches(Vec3 centre, Vec3 half_size) const {
        const Sides inside = planes_[0] * centre.x + planes_[1] * centre.y + planes_[2] * centre.z + planes_[3];
        const Sides reach = reaches_[0] * half_size.x + reaches_[1] * half_size.y + reaches_[2] * half_size.z;
        return __builtin_reduce_or(inside < -reach) == 0;
    }
    [[nodiscard]] bool touches(const Bounds& box) const { return touches(box.centre(), box.size() / 2.0f); }

private:
    /// A number for each of the six sides, which are tested at once.
    using Sides = float __attribute__((vector_size(8 * sizeof(float))));
    std::array<Sides, 4> planes_{};
    std::array<Sides, 3> reaches_{};
};

}  // namespace yard
