#include "games/rc/racing/lap_timer.h"

namespace yard::rc {
namespace {

/// Of the way from one place to the next, at which a car crossed the section going forward.
std::optional<float> crossing_share(const Section& section, Vec3 from, Vec3 to) {
    constexpr float beyond_edge_m = 4;  // It may be in the air, or wide on open floor.
    const float before_m = glm::dot(from - section.centre, section.ahead);
    const float after_m = glm::dot(to - section.centre, section.ahead);
    if (before_m >= 0 || after_m < 0 || glm::distance(to, section.centre) > section.half_width_m + beyond_edge_m)
        return std::nullopt;
    return before_m / (before_m - after_m);
}

}  // namespace

int LapTimer::time_to(std::size_t lap, std::size_t checkpoint) const {
    return passed_at_[lap * per_lap_ + checkpoint] - (lap == 0 ? 0 : passed_at_[lap * per_lap_ - 1]);
}

std::size_t LapTimer::best_lap_before(std::size_t lap) const {
    std::size_t best = 0;
    for (std::size_t other = 1; other < lap; ++other) {
        if (lap_time(other) < lap_time(best)) best = other;
    }
    return best;
}

std::optional<int> LapTimer::last_lap() const {
    return laps_done() > 0 ? std::optional(lap_time(laps_done() - 1)) : std::nullopt;
}

std::optional<int> LapTimer::best_lap() const {
    return laps_done() > 0 ? std::optional(lap_time(best_lap_before(laps_done()))) : std::nullopt;
}

std::optional<int> LapTimer::split() const {
    if (passed_at_.size() <= per_lap_) return std::nullopt;
    const std::size_t lap = (passed_at_.size() - 1) / per_lap_;
    const std::size_t checkpoint = (passed_at_.size() - 1) % per_lap_;
    return time_to(lap, checkpoint) - time_to(best_lap_before(lap), checkpoint);
}

std::optional<int> ghost_time_to(std::size_t checkpoint, const Replay& ghost, const TrackLayout& layout) {
    if (checkpoint + 1 >= layout.checkpoints.size()) return static_cast<int>(ghost.outcome.steps);
    std::size_t next = 0;
    for (std::size_t pose = 0; pose + 1 < ghost.track.size(); ++pose) {
        const std::optional<float> share = crossing_share(layout.sections[layout.checkpoints[next]],
                                                          ghost.track[pose].position, ghost.track[pose + 1].position);
        if (share && next++ == checkpoint)
            return static_cast<int>(std::ceil((static_cast<float>(pose) + *share) * Replay::steps_per_pose));
    }
    return std::nullopt;
}

}  // namespace yard::rc
