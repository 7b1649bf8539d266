// replay.h: a recorded run of any game, and its file. A score is checked by running the inputs again, which needs
// the same simulation; a ghost is drawn from the poses, which needs none.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/maths.h"
#include "engine/core/result.h"

namespace yard {

struct Replay {
    static constexpr std::uint32_t max_steps = 2 * 60 * 60 * 120;
    static constexpr std::size_t max_bytes = 8'000'000;
    static constexpr std::uint32_t steps_per_pose = 12;

    /// One input, packed by its game, held for some steps.
    struct Hold {
        std::uint32_t input = 0;
        std::uint32_t steps = 0;
        bool operator==(const Hold&) const = default;
    };

    /// What the recorder says happened. It proves nothing until the inputs have been run.
    struct Outcome {
        bool won = false;
        std::uint32_t score = 0;
        std::uint32_t faults = 0;
        std::uint32_t steps = 0;
        std::uint64_t state_hash = 0;
        bool operator==(const Outcome&) const = default;
    };

    std::string game;
    std::uint32_t simulation_version = 0;
    std::uint64_t map_fingerprint = 0;
    std::vector<Hold> inputs;
    Outcome outcome;
    std::vector<Pose> track;  ///< The player before step 0, 12, 24...; a file keeps them to the millimetre.

    /// Adds one step: its input, and where the player was before it.
    void record(std::uint32_t input, const Pose& player);

    /// Between the poses of a track that is not empty; past its end, the last.
    [[nodiscard]] Pose pose_at(float step) const;
    /// The outcome and these poses, with no inputs or steps. A ghost outlives any change to the simulation.
    [[nodiscard]] Replay as_ghost(std::vector<Pose> poses) const;
};

[[nodiscard]] std::string encode(const Replay& replay);
/// Whether the bytes start as a replay does, whole or not.
[[nodiscard]] bool looks_like_replay(std::string_view bytes);
[[nodiscard]] Result<Replay> decode_replay(std::string_view bytes);

}  // namespace yard
