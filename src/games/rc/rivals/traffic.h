// traffic.h: how a rival gets past the cars near it, or waits behind them.
#pragma once

#include "games/rc/rivals/route.h"

namespace yard::rc {

struct Passing {
    float shift_m = 0;               ///< To the left of the route's line.
    std::optional<float> limit_mps;  ///< If it is about to run into a car.
};

/// For the racer at that node, which is already aiming this far to the left of the line.
[[nodiscard]] Passing plan_passing(const Round& round, std::size_t index, const Route& route, std::size_t node,
                                   float shift_m);

}  // namespace yard::rc
