#include "games/rc/rivals/test_lap.h"

#include "engine/core/numerals.h"
#include "games/rc/sim/records.h"
#include "games/rc/sim/runs.h"

namespace yard::rc {

std::string TestLap::verdict() const {
    if (!failure) return "The rival drove a lap in " + time_text(static_cast<int>(run.outcome.steps)) + ".";
    constexpr std::array what{"came off the track", "turned over", "got stuck"};
    return printed("The rival %s after %s.", what[std::to_underlying(*failure)],
                   counted(static_cast<int>(run.outcome.steps) / steps_per_second, "second").c_str());
}

TestLap drive_test_lap(const RaceTrack& track, std::optional<ShortcutSet> shortcuts) {
    constexpr int most_steps = 600 * steps_per_second;
    Round round(track.venue, Mode::Trial);
    round.add_car(0, entrant_in(track.track.car));
    RouteBook routes(track.circuit);
    Rival rival(routes, {}, 1);
    if (shortcuts) rival.take_shortcuts(*shortcuts);
    Recorder recorder(round);
    const Racer& racer = *round.racer(0);
    TestLap lap;
    while (!round.has_ended() && !lap.failure) {
        if (racer.place.steps_lost == 0 && !racer.car.is_flying()) {
            const Section& section = track.circuit->layout().sections[racer.place.section];
            lap = {.place = racer.car.pose().position, .strand = section.strand, .piece = section.piece};
        }
        const bool is_overturned = racer.car.up().y < 0.5f;
        const Input input = rival.drive(round, 0);
        recorder.record(round, input);
        round.step({input});
        if (input.recover || round.steps_played() >= most_steps) {
            lap.failure = TestLap::Failure::Stuck;
        } else if (racer.was_recovered) {
            lap.failure = is_overturned ? TestLap::Failure::Overturned : TestLap::Failure::LeftTrack;
        }
    }
    lap.run = recorder.finish(round);
    return lap;
}

}  // namespace yard::rc
