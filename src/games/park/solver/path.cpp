#include "games/park/solver/path.h"

#include "engine/core/portable.h"
#include "games/park/sim/handling.h"

namespace yard::park {
namespace {

constexpr float gear_change_s = 1.6f;
constexpr float wheel_turn_s = 0.35f;  ///< For each unit of curvature.

}  // namespace

AxlePose driven(AxlePose from, float travel_m, float curvature) {
    if (curvature == 0) return {from.axle + from.nose * travel_m, from.nose};
    const float turn = travel_m * curvature;
    const Vec2 nose = from.nose * portable::cos(turn) + left_of(from.nose) * portable::sin(turn);
    return {from.axle + (left_of(from.nose) - left_of(nose)) / curvature, nose};
}

float careful_speed(const Waypoint& point) {
    const float top = point.travel_m < 0 ? top_reverse_speed_mps : top_speed_mps;
    return std::min(top * (1 - 1.2f * std::abs(point.curvature)), 0.7f + 5.5f * std::max(point.clearance_m, 0.0f));
}

float seconds_for(const Waypoint& before, const Waypoint& point) {
    const float change = before.travel_m * point.travel_m < 0
                             ? gear_change_s
                             : wheel_turn_s * std::abs(point.curvature - before.curvature);
    return change + std::abs(point.travel_m) / careful_speed(point);
}

float seconds_for(std::span<const Waypoint> path) {
    float seconds = 0;
    for (std::size_t at = 1; at < path.size(); ++at) seconds += seconds_for(path[at - 1], path[at]);
    return seconds;
}

}  // namespace yard::park
