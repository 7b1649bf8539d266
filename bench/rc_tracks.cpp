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

/// The time that this many of the runs beat, rounded up to a tenth.
int time_for(const std::vector<int>& laps, std::size_t count) {
    return (laps[std::min(count, laps.size()) - 1] + 9) / 10 * 10;
}

/// Bronze for nearly every novice's lap, silver for most of an average player's, and gold for the expert alone.
MedalTimes medals_from(int author, const PlayerLaps& laps) {
    const auto& [novice, average, expert] = laps;
    MedalTimes medals{std::min(author, expert.front())};
    medals.gold = std::max(std::min(time_for(expert, runs * 3 / 4), (average.front() - 1) / 10 * 10), medals.author);
    medals.silver = std::max(time_for(average, runs * 3 / 5), medals.gold + 50);
    medals.bronze = std::max(time_for(novice, runs * 9 / 10), medals.silver + 100);
    return medals;
}

void print_players(const PlayerLaps& laps, const MedalTimes& medals) {
    std::printf("  author %.2f, gold %.2f, silver %.2f, bronze %.2f\n", medals.author / 100.0, medals.gold / 100.0,
                medals.silver / 100.0, medals.bronze / 100.0);
    for (std::size_t skill = 0; const std::vector<int>& times : laps) {
        const auto within = [&](int time) { return std::ranges::upper_bound(times, time) - times.begin(); };
        std::printf("  %-7s finished %zu of %d, best %.2f, median %.2f; bronze %td, silver %td, gold %td\n",
                    test::player_skills[skill++].name, times.size(), runs, times.front() / 100.0,
                    times[times.size() / 2] / 100.0, within(medals.bronze), within(medals.silver), within(medals.gold));
    }
}

Result<void> report(const char* path, bool sets_medals) {
    const Result<RaceTrack> race =
        read_track((std::ostringstream() << std::ifstream(path).rdbuf()).str()).and_then([](const Track& track) {
            return set_up(track, plan_of(track.venue));
        });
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
    PlayerLaps laps;
    std::ranges::transform(test::player_skills, laps.begin(),
                           [&](const auto& skill) { return test::model_laps(*race, skill, runs); });
    if (std::ranges::any_of(laps, &std::vector<int>::empty)) return failure("A model player never finished.");
    const int author = static_cast<int>(drive_test_lap(*race).run.outcome.steps) * 100 / steps_per_second;
    const MedalTimes medals = track.medals && !sets_medals ? *track.medals : medals_from(author, laps);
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
