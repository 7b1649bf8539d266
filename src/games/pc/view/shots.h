// shots.h: where the camera goes for each piece of work.
#pragma once

#include "engine/exhibit/display.h"
#include "engine/scene/orbit_camera.h"
#include "games/pc/view/leads.h"
#include "games/pc/view/part_poses.h"

namespace yard::pc {

inline constexpr OrbitSettings bench_orbit{
    .min_distance = 1, .max_distance = 70, .max_polar = 1.55f, .tan_half_fov = 0.28f, .min_aspect = 0.8f};

/// From 0 in the middle of the free part of the canvas, to 1 at its edge.
[[nodiscard]] float share_off_centre(const exhibit::Display& display, Vec2 screen);

/// It shows the work as large as the free part allows.
[[nodiscard]] Orbit shot_of(const Staging& staging, const Leads& leads, const exhibit::Display& display);

/// Closer, to no further than this. The point stays where it is on the screen, all the way there.
[[nodiscard]] Orbit dolly_toward(const Orbit& from, Vec3 point, float distance);

}  // namespace yard::pc
