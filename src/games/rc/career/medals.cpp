#include "games/rc/career/medals.h"

#include <utility>

#include "engine/core/bytes.h"
#include "games/rc/sim/records.h"
#include "games/rc/sim/runs.h"

namespace yard::rc {

int time_of(Medal medal, const MedalTimes& times) {
    return std::array{times.bronze, times.silver, times.gold, times.author}[std::to_underlying(medal)];
}

std::optional<Medal> medal_for(int steps, const MedalTimes& times) {
    std::optional<Medal> earned;
    for (const Medal medal : all_medals) {
        if (hundredths_in(steps) <= time_of(medal, times)) earned = medal;
    }
    return earned;
}

bool LapRecord::outranks(const LapRecord& kept, std::string_view current_fingerprint) const {
    const bool is_current = fingerprint == current_fingerprint;
    return is_current == (kept.fingerprint == current_fingerprint) ? steps < kept.steps : is_current;
}

LapRecord record_of(const Replay& lap) {
    return {static_cast<int>(lap.outcome.steps), to_hex(lap.map_fingerprint) + printed("-%u", lap.simulation_version)};
}

std::string lap_fingerprint(const Venue& venue) {
    return record_of(simulation.new_replay(fingerprint_of(venue, Mode::Trial))).fingerprint;
}

}  // namespace yard::rc
