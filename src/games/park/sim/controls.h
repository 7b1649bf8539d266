// controls.h: turns what the devices report into one input.
#pragma once

#include "games/park/sim/handling.h"

namespace yard::park {

struct Controls {
    float forward = 0;  ///< 0 to 1, as is the next.
    float backward = 0;
    bool brake = false;
    // Steering, each from -1 to 1.
    float buttons = 0;  ///< Keys, or the arrows on a touch screen.
    float pad = 0;
    float mouse = 0;
    float slider = 0;
    bool is_precise = false;  ///< The steering mode: the mouse or the slider, in place of the buttons.
    bool uses_touch = false;
};

/// A pad steers in both modes, on top of the mode's own device.
[[nodiscard]] Input input_from(const Controls& controls);

/// The steering that a mouse asks for, this far to the right of the canvas's centre.
[[nodiscard]] float mouse_steering(float offset_px, float canvas_width_px);

}  // namespace yard::park
