// test_venues.h: small places for online rounds, in which a car that goes straight on does what a test needs.
#pragma once

#include "games/rc/sim/pitch/pitch.h"

namespace yard::rc {

inline constexpr Input flat_out{.pedal = Input::full};

/// The starts face +Z, a metre apart along X.
inline Venue runway() {
    Venue venue{.solids = {{{40, 2, 600}, {{0, -1, 0}}}}};
    for (float x = 0; Pose & start : venue.starts) start.position.x = x++;
    return venue;
}

/// The first four cars pass both stars twice at about 10 m. The first car has two prizes in its way, and the second
/// one.
inline Venue sprint() {
    Venue venue = runway();
    venue.checkpoints = {{1.5f, 0, 12}, {1.5f, 0, 12.5f}};
    venue.prizes = {{-0.5f, 0, 4}, {-0.5f, 0, 7}, {1.5f, 0, 9}};
    venue.starts[2].position.x = 3;
    venue.starts[3].position.x = 4;
    for (std::size_t racer = 4; racer < max_racers; ++racer) venue.starts[racer].position.x += 4;
    return venue;
}

/// A stack of this many boxes stands 6 m in front of the first car.
inline Venue with_stack(Venue venue, int boxes) {
    constexpr float side_m = 0.2f;
    for (int box = 0; box < boxes; ++box) venue.loose.push_back({Vec3(side_m), {{0, side_m * (box + 0.5f), 6}}});
    return venue;
}

/// Only the first car has the ball in front of it, and nothing stands between that and the goal.
inline Venue open_goal() {
    Venue venue = pitch_venue();
    venue.starts[1].position.x = 6;
    return venue;
}

}  // namespace yard::rc
