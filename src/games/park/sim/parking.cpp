#include "games/park/sim/parking.h"

#include <cmath>

namespace yard::park {
namespace {

constexpr double max_skew_degrees = 10;
constexpr float max_speed_mps = 0.15f;
// The limits themselves pass, and the car's pose has only a float's precision.
constexpr double slack_m = 1e-4;
constexpr double slack_degrees = 1e-4;

}  // namespace

ParkingStatus judge_parking(const Footprint& car, float speed_mps, const Footprint& bay) {
    if (!bay.overlaps(car)) return ParkingStatus::Away;
    if (!bay.contains(car, slack_m)) return ParkingStatus::PartlyInside;
    const double turn = car.heading_degrees - bay.heading_degrees;
    if (std::abs(turn - 360 * std::round(turn / 360)) > max_skew_degrees + slack_degrees) return ParkingStatus::Crooked;
    return speed_mps < max_speed_mps ? ParkingStatus::InPlace : ParkingStatus::Moving;
}

int score_for(int steps_left, int limit_steps, int impact_points) {
    const auto time_points = static_cast<int>(std::round(static_cast<double>(max_score) * steps_left / limit_steps));
    return std::max(0, time_points - impact_points);
}

int stars_for(int score) {
    return static_cast<int>(std::ranges::count_if(star_scores, [score](int least) { return score >= least; }));
}

}  // namespace yard::park
