// test_floor.h: a bare floor to build small scenes on, and one car to drive across it.
#pragma once

#include <gmock/gmock.h>

#include "engine/core/angles.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

inline constexpr Input throttle{.pedal = 127}, reverse{.pedal = -127}, coast{};

inline Input steering(Input input, int steer, bool handbrake = false) {
    return {static_cast<std::int8_t>(steer), input.pedal, handbrake};
}

/// The starts face +Z, a metre apart along X.
inline Venue bare_floor() {
    Venue venue{.solids = {{{600, 2, 600}, {{0, -1, 0}}}}};
    for (float x = 0; Pose & start : venue.starts) start.position.x = x++;
    return venue;
}

inline Venue floor_with(std::vector<Solid> solids) {
    Venue venue = bare_floor();
    std::ranges::copy(solids, std::back_inserter(venue.solids));
    return venue;
}

struct Drive {
    explicit Drive(Venue place = bare_floor(), Mode mode = Mode::Free) : venue(std::move(place)), round(venue, mode) {
        round.add_car(0);
    }

    Racer& racer(std::size_t player = 0) { return *round.racer(player); }
    Car& car(std::size_t player = 0) { return racer(player).car; }
    Vec3 position(std::size_t player = 0) { return car(player).pose().position; }
    float heading() { return heading_along(car().pose().rotation * z_axis); }

    void step(const Inputs& inputs) { std::ranges::copy(round.step(inputs), std::back_inserter(events)); }

    void hold(Input input, float seconds) {
        for (int left = std::lround(seconds * steps_per_second); left > 0; --left) step({input});
    }

    template <class Condition>
    void hold_until(Input input, Condition is_done) {
        for (int left = 30 * steps_per_second; !is_done(); --left) {
            ASSERT_GT(left, 0) << "It never happened.";
            step({input});
        }
    }

    /// Stands the car there, and takes one step.
    void visit(Vec3 place, std::size_t player = 0) {
        car(player).place({at_height(on_ground(place), chassis::ride_height_m)});
        step({});
    }

    [[nodiscard]] int count(Event::Kind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }

    Venue venue;
    Round round;
    std::vector<Event> events;
};

}  // namespace yard::rc
