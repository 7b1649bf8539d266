// cars.h: the cars that race on tracks. None is best everywhere.
#pragma once

#include <span>
#include <string_view>

#include "games/rc/sim/round.h"

namespace yard::rc {

/// An entrant's model is one of these. The rod is the player's own, so it has no spec.
enum class CarId : std::uint8_t { Buggy, Truck, Kart, Rally, Coupe, Formula, Rod };

struct CarSpec {
    CarId car;
    std::string_view id;  ///< In files and saves, so it never changes.
    std::string_view name;
    std::string_view note;  ///< What it is good and bad at.
    Handling handling;      ///< A track's fingerprint holds its car's.
};

/// In the order of CarId.
[[nodiscard]] std::span<const CarSpec> all_cars();
/// Any car but the rod.
[[nodiscard]] const CarSpec& spec_of(CarId car);
[[nodiscard]] Entrant entrant_in(CarId car);

}  // namespace yard::rc
