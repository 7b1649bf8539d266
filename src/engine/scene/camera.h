// camera.h: where a scene is seen from, and the rays that go from the screen into it.
#pragma once

#include <cstdint>
#include <span>

#include "engine/scene/picking.h"

namespace yard {

enum class Projection : std::uint8_t { Orthographic, Perspective };

/// Screen points run from -1 to 1 on both axes, with y up.
struct Camera {
    Vec3 target{0};
    Vec3 offset{0, 0, 10};    ///< From the target to the eye.
    float half_height_m = 5;  ///< Of the view at the target; with the offset, it sets a perspective's angle.
    float aspect = 1;         ///< Width over height.
    Projection projection = Projection::Orthographic;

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
    /// A node whose radius is under this share of its distance from the eye is left out.
    float least_size = 0;
    /// The index of a node that no other view shows.
    std::optional<std::size_t> own_node;
};

/// The sun's view of the ground that the views see. It moves by whole texels of its shadow map and grows in
/// steps, so that shadows do not shimmer as the camera glides.
[[nodiscard]] Camera sun_camera(std::span<const View> views, const Lighting& lighting, int texels);

}  // namespace yard
