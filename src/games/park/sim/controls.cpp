#include "games/park/sim/controls.h"

#include <algorithm>
#include <cmath>

namespace yard::park {
namespace {

constexpr float mouse_travel_px = 240;
constexpr float mouse_dead_share = 0.08f;

std::int8_t quantised(float axis) {
    return static_cast<std::int8_t>(std::round(std::clamp(axis, -1.0f, 1.0f) * Input::full));
}

}  // namespace

Input input_from(const Controls& controls) {
    return {quantised(controls.steer), quantised(controls.forward - controls.backward), controls.brake};
}

float mouse_steering(float offset_px, float canvas_width_px) {
    const float travel = std::abs(offset_px) / std::clamp(canvas_width_px / 2, 1.0f, mouse_travel_px);
    return std::copysign(std::clamp((travel - mouse_dead_share) / (1 - mouse_dead_share), 0.0f, 1.0f), offset_px);
}

}  // namespace yard::park
