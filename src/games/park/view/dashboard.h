// dashboard.h: everything that the page shows and sounds during an attempt, worked out so that it need only copy.
#pragma once

#include "games/park/sim/session.h"

namespace yard::park {

struct Dashboard {
    Phase phase;
    bool clock_started;
    int seconds_shown;  ///< Rounded up, so that zero means out of time.
    double seconds_left;
    float time_share;
    bool is_urgent;
    int score;
    int stars;
    int impacts;
    int speed_kmh;
    bool is_reversing;
    float steering;  ///< Of full lock, -1 to 1.
    ParkingStatus parking;
    float hold_share;
    float engine_speed;  ///< 0 to 1, as is the next.
    float engine_load;
    float closeness = 0;  ///< The parking sensor's reading, 0 to 1.
    bool is_watching = false;
    bool has_win_to_record = false;
    std::optional<int> previous_best;  ///< What the last recorded win had to beat.
    bool is_new_best = false;
};

[[nodiscard]] Dashboard dashboard_of(const Session& session);

}  // namespace yard::park
