// ghosts.h: the runs that a player can race on one map: their own best, and a rival's from a leaderboard.
#pragma once

#include "engine/play/record.h"
#include "engine/play/simulation.h"

namespace yard {

class Ghosts {
public:
    /// Keeps the run as the player's best if it outranks the present one, and returns whether it did.
    bool offer(Replay run, const Simulation& simulation, std::uint64_t map_fingerprint) {
        const auto outranks = [&](const Replay& a, const Replay& b) {
            return simulation.outranks(a, b, map_fingerprint);
        };
        return keep_best(best_, std::move(run), outranks) != RecordChange::None;
    }

    /// A rival is raced in place of the best, whatever it scored.
    void set_rival(std::optional<Replay> rival) { rival_ = std::move(rival); }

    /// Null if there is neither.
    [[nodiscard]] const Replay* raced() const {
        const std::optional<Replay>& run = rival_ ? rival_ : best_;
        return run ? &*run : nullptr;
    }

private:
    std::optional<Replay> best_;
    std::optional<Replay> rival_;
};

}  // namespace yard
