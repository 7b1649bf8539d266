// garage.h: the cars that a player's trophies have earned, and how cars compare.
#pragma once

#include "games/rc/rivals/rival.h"

namespace yard::rc {

/// A place on the podium of one cup at one level.
struct Trophy {
    static constexpr int lowest_place = 3;

    VenueId cup = VenueId::Shop;
    Skill skill = Skill::Easy;
    int place = 1;

    /// It may have come from storage, or from a cup that ended off the podium.
    [[nodiscard]] bool is_on_podium() const { return place >= 1 && place <= lowest_place; }
};

/// The buggy and the rod need no trophy.
[[nodiscard]] bool is_earned(CarId car, std::span<const Trophy> trophies);
/// A sentence, or nothing for a car that everyone has.
[[nodiscard]] std::string_view how_to_earn(CarId car);

/// Those that the player has, and any others that are no faster than the fastest of those.
[[nodiscard]] std::vector<CarId> fair_rival_cars(std::span<const Trophy> trophies);

struct Rating {
    std::string_view name;
    float share = 0;  ///< From a sliver to 1, on a scale that all six cars fit.
};

[[nodiscard]] std::array<Rating, 5> ratings_of(const Handling& handling);

}  // namespace yard::rc
