// chassis.h: the figures that all cars share. Its origin is its centre of mass, its nose is toward +Z and its left is
// +X.
#pragma once

#include <array>

#include "engine/core/maths.h"

namespace yard::rc::chassis {

inline constexpr float gyration_m = 0.15f;
inline constexpr Vec3 body_size{0.24f, 0.1f, 0.42f};
inline constexpr Vec3 body_centre{0, 0.035f, 0};

inline constexpr float wheelbase_m = 0.34f;
inline constexpr float track_m = 0.19f;
inline constexpr float wheel_radius_m = 0.055f;
inline constexpr float travel_m = 0.06f;
inline constexpr float sag_m = 0.015f;  ///< How much of the travel its own weight takes up.

/// The hubs with their springs fully pressed: front left, front right, rear left, rear right.
inline constexpr std::array<Vec3, 4> mounts{{{track_m / 2, 0.015f, wheelbase_m / 2},
                                             {-track_m / 2, 0.015f, wheelbase_m / 2},
                                             {track_m / 2, 0.015f, -wheelbase_m / 2},
                                             {-track_m / 2, 0.015f, -wheelbase_m / 2}}};
[[nodiscard]] constexpr bool is_front(std::size_t wheel) { return wheel < 2; }

/// Of the origin, at rest.
inline constexpr float ride_height_m = wheel_radius_m + travel_m - sag_m - mounts[0].y;

/// Whether a car could be set down there, beside a thing of that size that may lie any way up.
[[nodiscard]] inline bool has_room(Vec3 spot, Vec3 thing, Vec3 size) {
    return glm::distance(spot, thing) >= (glm::length(size) + body_size.z) / 2;
}

inline constexpr float top_speed_mps = 10.5f;
inline constexpr float top_reverse_speed_mps = 6.7f;
inline constexpr float max_spin = 8;  ///< Radians a second, after a collision or in the air.

}  // namespace yard::rc::chassis
