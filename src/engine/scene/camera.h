// camera.h: where a scene is seen from, and the rays that go from the screen into it.
#pragma once

#include <cstdint>

#include "engine/scene/picking.h"
#include "engine/scene/scene.h"

namespace yard {

enum class Projection : std::uint8_t { Orthographic, Perspective };

/// Screen points run from -1 to 1 on both axes, with y up.
struct Camera {
    Vec3 target{0};
    Vec3 offset{0, 0, 10};    ///< From the target to the eye.
    float half_height_m = 5;  ///< Of the view at the target; with the offset, it sets a perspective's angle.
    float aspect = 1;         ///< Width over height.
    Projection projection = Projection::Orthographic;
    Vec3 up = y_axis;

    [[nodiscard]] Mat4 view_matrix() const;
    [[nodiscard]] Mat4 projection_matrix() const;
    [[nodiscard]] Vec2 to_screen(Vec3 point) const;
    [[nodiscard]] Ray ray_through(Vec2 screen) const;
};

/// A camera and the part of the canvas that it fills.
struct View {
    Camera camera;
    Vec2 corner{0};  ///< Bottom left, as a share of the canvas.
    Vec2 size{1};
    float speed_blur = 0;  ///< From 0 to 1. At high quality, it streaks the edges of the view.
};

}  // namespace yard
