// parking.h: decides whether a car stands in its bay, and what that is worth. Knows nothing of physics or clocks.
#pragma once

#include <array>
#include <cstdint>

#include "engine/geometry/footprint.h"

namespace yard::park {

inline constexpr int max_score = 1000;
/// The least score for one, two and three stars.
inline constexpr std::array star_scores{1, 301, 601};

enum class ParkingStatus : std::uint8_t { Away, PartlyInside, Crooked, Moving, InPlace };

/// Names the fault that a driver would fix first, so the hint on screen can show it as it is.
[[nodiscard]] ParkingStatus judge_parking(const Footprint& car, float speed_mps, const Footprint& bay);

[[nodiscard]] int score_for(int steps_left, int limit_steps, int impact_points);

/// For an attempt that parked.
[[nodiscard]] int stars_for(int score);

}  // namespace yard::park
