#include "games/park/sim/controls.h"

#include <algorithm>
#include <cmath>

namespace yard::park {
namespace {

constexpr float mouse_travel_px = 240;
constexpr float mouse_dead_share = 0.08f;

}  // namespace

Input input_from(const Controls& controls) {
    const float precise = controls.uses_touch ? controls.slider : controls.mouse;
    const float steer = (controls.is_precise ? precise : controls.buttons) + controls.pad;
    Input input = Input::from_shares(controls.forward - controls.backward, steer);
    input.brake = controls.brake;
    return input;
}

float mouse_steering(float offset_px, float canvas_width_px) {
    const float travel = std::abs(offset_px) / std::clamp(canvas_width_px / 2, 1.0f, mouse_travel_px);
    return std::copysign(std::clamp((travel - mouse_dead_share) / (1 - mouse_dead_share), 0.0f, 1.0f), offset_px);
}

}  // namespace yard::park
