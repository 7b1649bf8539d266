// seats.h: which controller drives which player's car.
#pragma once

#include "games/rc/sim/venue.h"

namespace yard::rc {

struct Controller {
    static constexpr int keyboard = -1;  ///< With the touch screen.

    int index = keyboard;  ///< The browser's, which may have gaps.
    int connection = 0;    ///< Differs from that of any pad that had the index before.

    bool operator==(const Controller&) const = default;
};

struct SeatChange {
    std::size_t player;
    Controller controller;
    bool is_joining;
};

class Seats {
public:
    /// Seats whoever is present and has no place, lowest index first, and frees the places of those who have gone.
    /// A new pad at an old one's index takes its place.
    std::vector<SeatChange> follow(std::vector<Controller> present);

    [[nodiscard]] const std::optional<Controller>& of(std::size_t player) const { return seats_[player]; }

private:
    std::array<std::optional<Controller>, max_players> seats_;
};

}  // namespace yard::rc
