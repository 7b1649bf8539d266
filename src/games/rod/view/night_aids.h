// night_aids.h: what keeps the rod, its empty sockets and the loose parts the easiest things to see after dark.
#pragma once

#include "engine/scene/camera.h"
#include "games/rod/sim/session.h"

namespace yard::rod {

/// `darkness` runs from 0, at which nothing is added, to 1.
void add_night_aids(Scene& scene, const Session& session, const Camera& camera, float darkness);

}  // namespace yard::rod
