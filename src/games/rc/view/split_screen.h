// split_screen.h: the players' viewports and their cameras.
#pragma once

#include "engine/scene/camera.h"
#include "games/rc/sim/session.h"

namespace yard::rc {

struct Display {
    float aspect = 1.6f;
    bool reduced_motion = false;
};

/// In shares of the frame, from its top left.
struct Panel {
    std::size_t player;
    std::size_t racer;  ///< Whom it follows.
    Vec2 corner{0};
    Vec2 size{1};
};

/// One for each player who has a view, in the order of their seats.
[[nodiscard]] std::vector<Panel> panels_of(const Session& session);

/// The tangent of half the angle across a view of this shape, when the car is slow.
[[nodiscard]] float spread_across(float aspect);
[[nodiscard]] Camera camera_along(Vec3 eye, Vec3 direction, float spread, float aspect);

/// Frames the shot so that the car is at least an eighth of the panel's width, whatever its shape.
[[nodiscard]] View view_of(const Shot& shot, const Panel& panel, const Display& display);

}  // namespace yard::rc
