#include "games/park/view/dashboard.h"

#include <cmath>

namespace yard::park {
namespace {

constexpr int urgent_s = 15;

}  // namespace

Dashboard dashboard_of(const Session& session) {
    const Attempt& attempt = session.attempt();
    const AttemptState& state = attempt.state();
    const Motion& motion = attempt.world().motion();
    const int seconds_shown = (state.steps_left + steps_per_second - 1) / steps_per_second;
    const double seconds_left = static_cast<double>(state.steps_left) / steps_per_second;
    const float pedal = is_braking(motion, session.input()) ? 0 : std::abs(session.input().pedal);
    return {.phase = session.phase(),
            .clock_started = state.clock_started,
            .seconds_shown = seconds_shown,
            .seconds_left = seconds_left,
            .time_share = static_cast<float>(seconds_left / session.course().map.time_limit_s),
            .is_urgent = seconds_shown <= urgent_s,
            .score = attempt.score(),
            .stars = attempt.stars(),
            .impacts = state.impacts,
            .speed_kmh = static_cast<int>(std::round(std::abs(motion.speed_mps) * 3.6f)),
            .is_reversing = motion.speed_mps < -0.1f,
            .steering = motion.steering / radians(full_lock_degrees),
            .parking = state.parking,
            .hold_share = static_cast<float>(state.steps_held) / Attempt::steps_to_park,
            .engine_speed = std::abs(motion.speed_mps) / top_speed_mps,
            .engine_load = pedal / Input::full};
}

}  // namespace yard::park
