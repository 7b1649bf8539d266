// car.h: how the rod moves on flat ground and collides with the scenery. It always travels along its own +X.
#pragma once

#include "engine/play/driving_input.h"
#include "kits/hotrod/parts/parts.h"

namespace yard::rod {

inline constexpr int steps_per_second = 120;
inline constexpr float step_s = 1.0f / steps_per_second;

using Input = DrivingInput;

/// The handling figures that a set of parts gives.
struct Handling {
    explicit Handling(const hotrod::Tuning& tuning, bool is_on_sand = false);

    float forward_mps2;
    float reverse_mps2;
    float drag_per_s;
    float grip_mps2;
    float turn_gain;
    float bump_loss;

    /// The speed at which drag balances thrust.
    [[nodiscard]] float top_speed_mps() const { return forward_mps2 / drag_per_s; }
    /// On full lock, at a speed that the grip allows.
    [[nodiscard]] float turning_radius_m() const;
};

struct Car {
    Vec2 place{0};
    float heading = 0;  ///< A turn about Y, so at 0 the nose is toward +X, and positive is to the left.
    float speed_mps = 0;
    float steer = 0;       ///< Of the front wheels; positive is to the right.
    float wheel_roll = 0;  ///< Within one turn.

    [[nodiscard]] Vec2 onward() const;
    [[nodiscard]] Pose pose() const;
    [[nodiscard]] bool is_on_sand() const;
    /// The move that takes a circle out from under it; zero if it is clear.
    [[nodiscard]] Vec2 escape_from_body(Vec2 centre, float radius) const;

    /// Returns the speed at which it ran into something, or 0.
    float step(Input input, const hotrod::Tuning& tuning);
};

}  // namespace yard::rod
