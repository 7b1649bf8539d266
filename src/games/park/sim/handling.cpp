#include "games/park/sim/handling.h"

#include <cmath>

#include "engine/core/maths.h"
#include "engine/core/portable.h"

namespace yard::park {
namespace {

constexpr float acceleration_mps2 = 3.8f;
constexpr float coasting_mps2 = 1.9f;
constexpr float braking_mps2 = 10;
constexpr float changeover_speed_mps = 0.08f;  ///< Below this, the opposing pedal drives instead of braking.
constexpr float steering_rate = 8;
constexpr float grip_rate = 16;

float next_speed(Motion motion, Input input) {
    const float speed = motion.speed_mps;
    if (is_braking(motion, input)) return move_toward(speed, 0, braking_mps2 * step_s);
    const float wanted = (input.pedal > 0 ? top_speed_mps : top_reverse_speed_mps) * input.pedal / Input::full;
    const bool is_pulling = (wanted - speed) * wanted > 0;
    return move_toward(speed, wanted, (is_pulling ? acceleration_mps2 : coasting_mps2) * step_s);
}

/// Exponential approach that snaps to the goal, which it would otherwise never reach.
float approach(float value, float goal, float rate) {
    return std::abs(goal - value) < 1e-5f ? goal : value + (goal - value) * ease_share(rate, step_s);
}

}  // namespace

Motion next_motion(Motion motion, Input input) {
    return {
        .speed_mps = next_speed(motion, input),
        .slip_mps = approach(motion.slip_mps, 0, grip_rate),
        .spin = approach(motion.spin, 0, grip_rate),
        .steering = approach(motion.steering, radians(full_lock_degrees) * input.steer / Input::full, steering_rate)};
}

bool is_braking(Motion motion, Input input) {
    return input.brake || (motion.speed_mps * input.pedal < 0 && std::abs(motion.speed_mps) > changeover_speed_mps);
}

float turn_rate(Motion motion, float wheelbase_m) {
    return motion.spin - motion.speed_mps / wheelbase_m * portable::tan(motion.steering);
}

}  // namespace yard::park
