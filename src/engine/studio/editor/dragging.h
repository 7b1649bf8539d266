// dragging.h: the handles of a selection, and how a drag on the screen becomes a move in the model's axes.
#pragma once

#include <optional>
#include <vector>

#include "engine/scene/camera.h"

namespace yard::studio {

/// A camera on a canvas. Pixels count from the top left.
struct Viewport {
    Camera camera;
    Vec2 size_px;

    [[nodiscard]] Vec2 screen_point(Vec2 pixel) const { return (2.0f * pixel / size_px - 1.0f) * Vec2(1, -1); }
    [[nodiscard]] Vec2 pixel_of(Vec3 point) const {
        return (camera.to_screen(point) * Vec2(1, -1) + 1.0f) * size_px / 2.0f;
    }
};

/// An arm along an axis, in pixels. It points the other way if it would leave the canvas.
struct AxisHandle {
    int axis;
    Vec2 root;
    Vec2 tip;
};

/// An axis that is seen nearly end on has none, and nor has a point behind the camera.
[[nodiscard]] std::vector<AxisHandle> handles_at(const Viewport& viewport, Vec3 point);
/// The axis whose tip is there. Each is as large as a finger needs.
[[nodiscard]] std::optional<int> axis_under(std::span<const AxisHandle> handles, Vec2 pixel);
/// The axis that looks most like the direction of the drag.
[[nodiscard]] int axis_along(std::span<const AxisHandle> handles, Vec2 drag_px);

/// How far a point must move to follow the drag: along an axis, or with none, parallel to the screen.
[[nodiscard]] Vec3 travel_for(const Viewport& viewport, Vec3 point, Vec2 drag_px, std::optional<int> axis);

}  // namespace yard::studio
