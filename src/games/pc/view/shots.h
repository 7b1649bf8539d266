// shots.h: where the camera goes for each piece of work.
#pragma once

#include "games/pc/view/bench_camera.h"
#include "games/pc/view/leads.h"
#include "games/pc/view/part_poses.h"

namespace yard::pc {

/// It shows the work as large as the free part of the canvas allows.
[[nodiscard]] Orbit shot_of(const Staging& staging, const Leads& leads, const exhibit::Display& display);

}  // namespace yard::pc
