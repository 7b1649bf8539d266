// handling.h: how the car responds to its controls, one fixed step at a time. Knows nothing of obstacles.
#pragma once

#include "engine/play/driving_input.h"

namespace yard::park {

inline constexpr int steps_per_second = 120;
inline constexpr float step_s = 1.0f / steps_per_second;
inline constexpr float top_speed_mps = 6;
inline constexpr float top_reverse_speed_mps = 3;
inline constexpr float full_lock_degrees = 35;

/// Part of the pedal's travel asks for that part of the top speed.
using Input = DrivingInput;

/// Measured at the middle of the rear axle, in the car's own axes.
struct Motion {
    float speed_mps = 0;  ///< Negative in reverse.
    float slip_mps = 0;   ///< Sideways, toward the car's +X.
    float spin = 0;       ///< Yaw rate from collisions, in radians a second. It decays as slip does.
    float steering = 0;   ///< Of the front wheels, in radians; right is positive.
};

[[nodiscard]] Motion next_motion(Motion motion, Input input);

/// Whether the input slows the car with its brakes.
[[nodiscard]] bool is_braking(Motion motion, Input input);

/// How fast the heading grows, in radians a second.
[[nodiscard]] float turn_rate(Motion motion, float wheelbase_m);

}  // namespace yard::park
