// simulation.h: which game's rules, in which version, can run a replay.
#pragma once

#include "engine/core/text.h"
#include "engine/play/replay.h"

namespace yard {

struct Simulation {
    std::string_view game;  ///< In files, so it never changes.
    const char* title;
    std::uint32_t version;

    /// With no steps yet.
    [[nodiscard]] Replay new_replay(std::uint64_t map_fingerprint) const {
        return {.game = std::string(game), .simulation_version = version, .map_fingerprint = map_fingerprint};
    }

    /// Whether it was made by these rules on this map. Any other run is still a ghost, but can be neither checked nor
    /// compared, so it must never keep a current one from being stored.
    [[nodiscard]] bool is_current(const Replay& replay, std::uint64_t map_fingerprint) const {
        return replay.game == game && replay.simulation_version == version && replay.map_fingerprint == map_fingerprint;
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
