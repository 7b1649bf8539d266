// glints.h: the stars of sunlight on the rod's chrome, whose true highlights are too small to bloom.
#pragma once

#include "engine/scene/camera.h"

namespace yard::rod {

/// They come and go as the body or the camera turns. `strength` runs from 0 to 1.
void add_glints(Scene& scene, const Pose& body, const Camera& camera, float strength);

}  // namespace yard::rod
