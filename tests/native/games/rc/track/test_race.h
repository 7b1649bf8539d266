// A race in which rivals drive every car, and what was seen of it.
#pragma once

#include "games/rc/rivals/race_field.h"

namespace yard::rc::test {

struct RaceReport {
    int finishers = 0;
    int winning_steps = 0;
    int longest_stall_steps = 0;  ///< For which some car got no metre further than it had been.
    int recoveries = 0;
};

/// The race takes them for players, so that it waits for all of them.
inline RaceReport race_rivals(const RaceTrack& track, Skill skill, std::uint64_t seed = 1) {
    using enum CarId;
    Round round(track.venue, Mode::Rivals);
    RaceField field(track, {.skill = skill, .rival_cars = {Buggy, Truck, Kart, Rally, Coupe, Formula}, .seed = seed});
    field.begin(round);
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        round.add_car(racer, field.entrant(racer, true));
        round.racer(racer)->is_rival = false;
    }
    std::array<float, max_racers> furthest_m;
    furthest_m.fill(-1e6f);
    std::array<int, max_racers> advanced_at{};
    RaceReport report;
    while (!round.has_ended() && round.steps_played() < 600 * steps_per_second) {
        Inputs inputs;
        for (std::size_t index = 0; index < max_racers; ++index) {
            const Racer& racer = *round.racer(index);
            inputs[index] = field.drive(round, index);
            const float progress_m = racer.progress_m();
            if (progress_m > furthest_m[index] + 1 || racer.finished_at) {
                furthest_m[index] = progress_m;
                advanced_at[index] = round.steps_played();
            }
            report.longest_stall_steps =
                std::max(report.longest_stall_steps, round.steps_played() - advanced_at[index]);
        }
        for (const Event& event : round.step(inputs)) {
            const Racer* racer = event.racer ? round.racer(*event.racer) : nullptr;
            if (event.kind == Event::Kind::Recovered && !racer->finished_at) ++report.recoveries;
            if (event.kind == Event::Kind::Lap && racer->finished_at && report.finishers++ == 0)
                report.winning_steps = round.steps_played();
        }
    }
    return report;
}

}  // namespace yard::rc::test
