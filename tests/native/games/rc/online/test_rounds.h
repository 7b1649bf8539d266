// test_rounds.h: online rounds that are just under way, with drivers who do as they are told.
#pragma once

#include <gmock/gmock.h>

#include "games/rc/online/test_bed.h"
#include "games/rc/online/test_venues.h"

namespace yard::rc {

inline constexpr test::Network distant{.round_trip_s = 0.15, .jitter_s = 0.03};

/// The server has run its first steps, and nobody touches the controls.
struct Underway : TestBed {
    explicit Underway(int members, Venue place = runway(), Mode mode = Mode::Together)
        : TestBed(members, distant, mode, std::move(place)) {
        for (const auto& [member, each] : screens) each->hold({});
        run(3.2);
    }
    ~Underway() { EXPECT_EQ(refusals, 0); }

    [[nodiscard]] int cars() const {
        int count = 0;
        for (std::size_t index = 0; index < max_racers; ++index)
            count += match->round().racer(index) != nullptr ? 1 : 0;
        return count;
    }
    /// How far the screen draws a car from where the server has it.
    [[nodiscard]] float error_m(int member, std::size_t index) {
        return glm::distance(screen(member).session.car_pose(index).position, place_of(index));
    }
    [[nodiscard]] bool run_to_end(double most_s) {
        return run_until([this] { return match->round().has_ended(); }, most_s);
    }
};

/// Only that pad's player drives, flat out.
inline Screen::Driving flat_out_with(int pad) {
    return [pad](const OnlineSession&) { return std::vector<Command>{{pad, flat_out}}; };
}

}  // namespace yard::rc
