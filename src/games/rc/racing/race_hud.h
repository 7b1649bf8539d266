// race_hud.h: what one player's view says on a track, beyond what it says everywhere.
#pragma once

#include "games/rc/racing/lap_timer.h"
#include "games/rc/view/split_screen.h"

namespace yard::rc {

struct RacePanel {
    std::size_t player = 0;
    std::string last_lap;  ///< Its time.
    std::string split;     ///< Such as "+0.42" or "−1.05", for a moment after a checkpoint.
    bool is_ahead = false;
    std::string warning;
    bool is_blocked = false;   ///< The throttle is down, and the car stands still.
    bool needs_arrow = false;  ///< Toy track shows the way by itself.
};

/// Splits are against the ghost, or if that is null, against the car's best lap of this race.
[[nodiscard]] RacePanel race_panel(const Round& round, const Panel& own, const TrackLayout& layout,
                                   const LapTimer& timer, const Replay* ghost);

/// A difference of times, with its sign.
[[nodiscard]] std::string gap_text(int steps);

}  // namespace yard::rc
