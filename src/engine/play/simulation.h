// simulation.h: a game's identity in replays: which ones it can run, and how it ranks them.
#pragma once

#include "engine/core/text.h"
#include "engine/play/replay.h"

namespace yard {

enum class Ranking : std::uint8_t { HighestScore, FewestSteps };

struct Simulation {
    std::string_view game;  ///< Stored in files, so it never changes.
    const char* title;
    std::uint32_t version;  ///< Replays of any other can be raced but not verified.
    Ranking ranking;

    [[nodiscard]] Replay new_replay(std::uint64_t map_fingerprint) const {
        return {.game = std::string(game), .simulation_version = version, .map_fingerprint = map_fingerprint};
    }

    /// Whether the run was made by this version on this map, and so can be verified and compared.
    [[nodiscard]] bool is_current(const Replay& replay, std::uint64_t map_fingerprint) const {
        return replay.game == game && replay.simulation_version == version && replay.map_fingerprint == map_fingerprint;
    }

    /// Whether to keep `run` in place of `kept`. A current run beats any other, or an outdated one could block it.
    [[nodiscard]] bool outranks(const Replay& run, const Replay& kept, std::uint64_t map_fingerprint) const {
        const bool is_run_current = is_current(run, map_fingerprint);
        if (is_run_current != is_current(kept, map_fingerprint)) return is_run_current;
        return ranking == Ranking::HighestScore ? run.outcome.score > kept.outcome.score
                                                : run.outcome.steps < kept.outcome.steps;
    }

    /// Whether it is a win in this game, with a track to draw its ghost from.
    [[nodiscard]] bool can_race(const Replay& run) const {
        return run.game == game && run.outcome.won && !run.track.empty();
    }

    [[nodiscard]] Result<void> check_game(const Replay& replay) const {
        if (replay.game == game) return {};
        return failure(printed("The replay is of another game, not of %s.", title));
    }

    [[nodiscard]] Result<void> check_version(const Replay& replay) const {
        if (replay.simulation_version == version) return {};
        return failure(printed("The replay needs version %u of %s's simulation, and this release has version %u.",
                               replay.simulation_version, title, version));
    }
};

}  // namespace yard
