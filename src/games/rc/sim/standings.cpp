#include "games/rc/sim/standings.h"

#include "engine/core/numerals.h"
#include "games/rc/sim/livery.h"
#include "games/rc/sim/records.h"

namespace yard::rc {

std::vector<std::size_t> running_order(const Round& round) {
    std::vector<std::size_t> order;
    for (int place = 1; place <= static_cast<int>(max_racers); ++place) {
        for (std::size_t index = 0; index < max_racers; ++index) {
            if (round.racer(index) != nullptr && round.place_of(index) == place) order.push_back(index);
        }
    }
    return order;
}

bool has_place(const Round& round, std::size_t index) {
    const Racer& racer = *round.racer(index);
    return !round.has_ended() || !racer.is_rival || racer.finished_at.has_value();
}

const char* place_text(int place) {
    constexpr std::array<const char*, max_racers> places{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"};
    return places[place - 1];
}

std::string progress_text(const Round& round, std::size_t index) {
    const Racer& racer = *round.racer(index);
    const Rules& rules = round.rules();
    if (rules.has_ball) return team_names[team_of(index)];
    if (rules.has_prizes) return counted(racer.score / Round::prize_points, "prize");
    if (racer.finished_at) return time_text(*racer.finished_at);
    if (rules.is_on_track) return printed("Lap %d", std::min(round.laps_done(racer) + 1, rules.laps));
    const auto stars = static_cast<int>(rules.laps * round.world().venue().checkpoints.size());
    return stars > 0 ? printed("%d of %d stars", racer.checkpoints, stars) : "";
}

}  // namespace yard::rc
