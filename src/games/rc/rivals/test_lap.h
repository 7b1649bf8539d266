// test_lap.h: sends the best rival round a track alone, as a time trial, to see whether it can be driven.
#pragma once

#include "games/rc/rivals/rival.h"
#include "games/rc/track/race_track.h"

namespace yard::rc {

/// Raise it when the rival would drive a lap differently.
inline constexpr std::uint32_t rival_version = 1;

struct TestLap {
    enum class Failure : std::uint8_t { LeftTrack, Overturned, Stuck };

    Replay run;  ///< As far as it got.
    std::optional<Failure> failure;
    Vec3 place{0};  ///< Where it failed,
    std::size_t strand = 0;
    std::size_t piece = 0;  ///< and the piece that it was last on.

    /// A sentence: its time, or what went wrong.
    [[nodiscard]] std::string verdict() const;
};

/// The track must be closed. It stops at the first recovery. The rival takes the shortcuts that it finds quicker,
/// unless it is told which.
[[nodiscard]] TestLap drive_test_lap(const RaceTrack& track, std::optional<ShortcutSet> shortcuts = {});

}  // namespace yard::rc
