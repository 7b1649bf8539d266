// medals.h: what a time trial's lap is worth, and which of two laps is kept.
#pragma once

#include "engine/play/replay.h"
#include "games/rc/track/track.h"

namespace yard::rc {

/// From the easiest to the hardest.
enum class Medal : std::uint8_t { Bronze, Silver, Gold, Author };

inline constexpr std::array all_medals{Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Author};

/// In hundredths of a second.
[[nodiscard]] int time_of(Medal medal, const MedalTimes& times);

/// A lap counts as the clock shows it, so one that reads the same as a medal's time earns it.
[[nodiscard]] std::optional<Medal> medal_for(int steps, const MedalTimes& times);

struct LapRecord {
    int steps = 0;
    std::string fingerprint;  ///< Of the track and the simulation that it was driven in.

    /// A lap of the track as it now is beats any other, or one from before a change could never be beaten.
    [[nodiscard]] bool outranks(const LapRecord& kept, std::string_view current_fingerprint) const;
};

[[nodiscard]] LapRecord record_of(const Replay& lap);
/// What a lap that was driven there now would have.
[[nodiscard]] std::string lap_fingerprint(const Venue& venue);

}  // namespace yard::rc
