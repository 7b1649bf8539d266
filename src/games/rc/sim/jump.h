// jump.h: measures a car's jumps, and says what each is worth.
#pragma once

#include "games/rc/sim/car.h"

namespace yard::rc {

struct Jump {
    Vec3 turned{0};  ///< Radians about each of the car's axes, whichever way.
    float turned_in_all = 0;
    int steps = 0;

    [[nodiscard]] int points() const;
    [[nodiscard]] const char* name() const;

    /// Call after every step. When a wheel touches down it returns the jump, and starts afresh.
    std::optional<Jump> follow(const Car& car);
};

}  // namespace yard::rc
