// lap_timer.h: one car's laps and splits. All times are in steps.
#pragma once

#include "engine/play/replay.h"
#include "games/rc/sim/round.h"
#include "games/rc/track/layout.h"

namespace yard::rc {

class LapTimer {
public:
    explicit LapTimer(std::size_t checkpoints_per_lap = 1) : per_lap_(checkpoints_per_lap) {}

    /// Call after each frame. It starts afresh when the car does.
    void follow(const Racer& racer) { passed_at_.resize(racer.checkpoints, racer.checkpoint_at); }

    [[nodiscard]] std::optional<int> last_lap() const;
    [[nodiscard]] std::optional<int> best_lap() const;
    /// How much later it reached its latest checkpoint than in its best lap before this one.
    [[nodiscard]] std::optional<int> split() const;

private:
    [[nodiscard]] std::size_t laps_done() const { return passed_at_.size() / per_lap_; }
    /// From the start of that lap to that checkpoint of it.
    [[nodiscard]] int time_to(std::size_t lap, std::size_t checkpoint) const;
    [[nodiscard]] int lap_time(std::size_t lap) const { return time_to(lap, per_lap_ - 1); }
    /// There must be one.
    [[nodiscard]] std::size_t best_lap_before(std::size_t lap) const;

    std::size_t per_lap_;
    std::vector<int> passed_at_;
};

/// When a ghost passed that checkpoint, from its poses alone. Nothing if it never did, as on a track since changed.
[[nodiscard]] std::optional<int> ghost_time_to(std::size_t checkpoint, const Replay& ghost, const TrackLayout& layout);

}  // namespace yard::rc
