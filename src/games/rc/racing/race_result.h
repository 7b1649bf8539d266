// race_result.h: how a race on a track ended, for everyone in it.
#pragma once

#include "games/rc/racing/lap_timer.h"
#include "games/rc/sim/session.h"

namespace yard::rc {

struct Finisher {
    std::size_t racer = 0;
    std::string place;
    std::string name;
    std::string colour;
    std::string car;
    std::string time;      ///< Or how far it still had to go.
    std::string best_lap;  ///< Nothing if it finished none.
    bool is_player = false;
};

/// In the order of their places. There is a timer for each racer.
[[nodiscard]] std::vector<Finisher> finishers_of(const Session& session, const TrackLayout& layout,
                                                 std::span<const LapTimer> timers);

/// Along the lap, to the end of the race.
[[nodiscard]] float distance_to_go_m(const Round& round, const Racer& racer, const TrackLayout& layout);

}  // namespace yard::rc
