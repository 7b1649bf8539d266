// field.h: who takes part in a round on a track: each racer's car, and the rivals who drive those that players do not.
#pragma once

#include "games/rc/sim/livery.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

class Field {
public:
    virtual ~Field() = default;

    /// Call for each new round, before anything else.
    virtual void begin(const Round& round) = 0;
    /// Racers below this number are rivals unless a player has them.
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual Entrant entrant(std::size_t racer, bool is_rival) const = 0;
    [[nodiscard]] virtual Livery rival_livery(std::size_t racer) const = 0;
    /// Call once in each step for each rival.
    [[nodiscard]] virtual Input drive(const Round& round, std::size_t racer) = 0;
};

}  // namespace yard::rc
