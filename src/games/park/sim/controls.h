// controls.h: turns what the devices report into one input.
#pragma once

#include "games/park/sim/handling.h"

namespace yard::park {

struct Controls {
    float forward = 0;  ///< 0 to 1, as is the next.
    float backward = 0;
    bool brake = false;
    float steer = 0;  ///< -1 to 1; more is clamped.
};

[[nodiscard]] Input input_from(const Controls& controls);

/// The steering that a mouse asks for, this far to the right of the canvas's centre.
[[nodiscard]] float mouse_steering(float offset_px, float canvas_width_px);

}  // namespace yard::park
