// A small track in a real venue, and laps of it, as the server is sent them.
#pragma once

#include "games/rc/rivals/test_lap.h"
#include "games/rc/sim/runs.h"
#include "games/rc/track/track_link.h"
#include "games/rc/venues/venues.h"
#include "kits/town/maps/package.h"

namespace yard::test {

/// In the air, where the shop's furniture is not in its way.
inline rc::Track shop_oval(float length_m = 20) {
    constexpr float y = 7;
    return {.name = "Oval",
            .points = {{{0, y, 0}, 0}, {{0, y, length_m}, 0}, {{14, y, length_m}, 180}, {{14, y, 0}, 180}}};
}

inline rc::RaceTrack set_up(const rc::Track& track) { return rc::set_up(track, rc::plan_of(track.venue)).value(); }

/// Each throttle gives a lap of its own, and none is the best rival's.
inline Replay lap_of(const rc::Track& track, float throttle = 0.8f) {
    const rc::RaceTrack race = set_up(track);
    rc::Round round(race.venue, rc::Mode::Trial);
    round.add_car(0, rc::entrant_in(track.car));
    rc::RouteBook routes(race.circuit);
    rc::Rival driver(routes, {.throttle = throttle}, 1);
    rc::Recorder recorder(round);
    while (!round.has_ended() && round.steps_played() < 60 * rc::steps_per_second) {
        const rc::Input input = driver.drive(round, 0);
        recorder.record(round, input);
        round.step({input});
    }
    return recorder.finish(round);
}

inline std::string track_package(const rc::Track& track, const Replay& lap) {
    return maps::pack({rc::pack_track(track), encode(lap)});
}

}  // namespace yard::test
