// For each track file: its faults, the best rival's laps, and the laps and medals of model players. With --set-medals
// it first writes medals into the file from those laps.
#include <cstdio>
#include <fstream>
#include <sstream>

#include "games/rc/rivals/test_lap.h"
#include "games/rc/track/faults.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_link.h"
#include "games/rc/track/track_player.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace {

constexpr int runs = 20;

using PlayerLaps = std::array<std::vector<int>, test::player_skills.size()>;

PlayerLaps laps_on(const RaceTrack& race, int first_seed) {
    PlayerLaps laps;
    std::ranges::transform(test::player_skills, laps.begin(),
                           [&](const auto& skill) { return test::model_laps(race, skill, runs, first_seed); });
    return laps;
}

int median_of(const std::vector<int>& times) { return times[times.size() / 2]; }

/// Gold is halfway from the expert's best to the average player's. Silver and bronze leave the average player and the
/// novice a margin on their usual laps.
MedalTimes medals_from(const RaceTrack& race) {
    const auto [novice, average, expert] = laps_on(race, 1);
    const auto to_tenths = [](int time) { return time / 10 * 10; };
    return {.author = std::min(static_cast<int>(drive_test_lap(race).run.outcome.steps) * 100 / steps_per_second,
                               expert.at(0)),
            .gold = to_tenths((expert.at(0) + average.at(0)) / 2),
            .silver = to_tenths(median_of(average) * 103 / 100),
            .bronze = to_tenths(median_of(novice) * 115 / 100)};
}

void print_players(const PlayerLaps& laps, const MedalTimes& medals) {
    std::printf("  author %.2f, gold %.2f, silver %.2f, bronze %.2f\n", medals.author / 100.0, medals.gold / 100.0,
                medals.silver / 100.0, medals.bronze / 100.0);
    for (std::size_t skill = 0; const std::vector<int>& times : laps) {
        const auto within = [&](int time) { return std::ranges::upper_bound(times, time) - times.begin(); };
        std::printf("  %-7s finished %zu of %d, best %.2f, median %.2f; bronze %td, silver %td, gold %td\n",
                    test::player_skills[skill++].name, times.size(), runs, times.front() / 100.0,
                    median_of(times) / 100.0, within(medals.bronze), within(medals.silver), within(medals.gold));
    }
}

Result<void> report(const char* path, bool sets_medals) {
    const Result<RaceTrack> race = load_track((std::ostringstream() << std::ifstream(path).rdbuf()).str());
    if (!race) return failure(race.error());
    Track track = race->track;
    std::printf("%s: %.0f m, %zu bytes in a link\n", track.name.c_str(), race->circuit->layout().lap_m(),
                pack_track(track).size());
    for (const TrackFault& fault : faults_in(track, plan_of(track.venue)))
        std::printf("  %s: %s\n", fault.field().c_str(), std::string(fault.advice()).c_str());
    if (!track.is_closed) return {};
    for (std::size_t strand = 0; strand <= track.shortcuts.size(); ++strand) {
        const TestLap lap = drive_test_lap(*race, (1U << strand) >> 1U);
        std::printf("  %s: %s", strand == 0 ? "long way" : "shortcut", lap.verdict().c_str());
        if (lap.failure) std::printf(" At %.1f, %.1f, %.1f.", lap.place.x, lap.place.y, lap.place.z);
        std::puts("");
    }
    // Not the laps that medals are set from.
    const PlayerLaps laps = laps_on(*race, 101);
    if (std::ranges::any_of(laps, &std::vector<int>::empty)) return failure("A model player never finished.");
    const MedalTimes medals = track.medals && !sets_medals ? *track.medals : medals_from(*race);
    print_players(laps, medals);
    track.medals = medals;
    if (sets_medals) std::ofstream(path) << write_track(track);
    return {};
}

}  // namespace
}  // namespace yard::rc

int main(int count, char** arguments) {
    const bool sets_medals = count > 1 && std::string_view(arguments[1]) == "--set-medals";
    int status = 0;
    for (const char* path : std::span(arguments, count).subspan(sets_medals ? 2 : 1)) {
        const yard::Result<void> reported = yard::rc::report(path, sets_medals);
        if (reported) continue;
        std::fprintf(stderr, "%s: %s\n", path, reported.error().c_str());
        status = 1;
    }
    return status;
}
