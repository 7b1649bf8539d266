// runs.h: a challenge as a replay: recording one, and simulating one again to verify it.
#pragma once

#include "engine/play/simulation.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

/// Raise it when the same inputs would give another result.
inline constexpr std::uint32_t simulation_version = 1;
inline constexpr Simulation simulation{"rc", "RC", simulation_version, Ranking::FewestSteps};

/// Of the venue and the mode together.
[[nodiscard]] std::uint64_t fingerprint_of(const Venue& venue, Mode mode);

/// Follows the first player's car through a challenge.
class Recorder {
public:
    explicit Recorder(const Round& round);

    /// Call before each step. It takes nothing once the round has ended.
    void record(const Round& round, Input input);
    /// Call straight after the last step.
    [[nodiscard]] Replay finish(const Round& round) const;

private:
    Replay replay_;
};

/// Fails if the replay is of another game, venue, mode or simulation.
[[nodiscard]] Result<Replay> run_again(const Venue& venue, Mode mode, const Replay& replay, const Entrant& car = {});

[[nodiscard]] inline Replay ghost_of(const Replay& run) { return run.as_ghost(run.track); }

/// Any run of this game that won can be raced, whatever has been retuned since.
[[nodiscard]] Result<Replay> load_ghost(std::string_view bytes);

}  // namespace yard::rc
