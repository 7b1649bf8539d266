// livery.h: how a car is told from the others.
#pragma once

#include <string>

#include "engine/core/colour.h"
#include "engine/core/text.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

inline constexpr std::array<Colour, max_racers> racer_colours{0xffc61a, 0x2b8cff, 0xff5fae, 0x35c85a,
                                                              0xff5a2b, 0x9d6bff, 0x2bdcd0, 0xf2f2f2};
inline constexpr std::array<Colour, 2> team_colours{0xff8a1f, 0x2b8cff};
inline constexpr std::array team_names{"Orange", "Blue"};

struct Livery {
    std::string label;
    Colour colour = 0;
};

using Liveries = std::array<Livery, max_racers>;

/// "P1" and so on.
[[nodiscard]] inline Liveries numbered_liveries() {
    Liveries liveries;
    for (std::size_t racer = 0; racer < max_racers; ++racer)
        liveries[racer] = {printed("P%zu", racer + 1), racer_colours[racer]};
    return liveries;
}

}  // namespace yard::rc
