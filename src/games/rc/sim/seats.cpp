#include "games/rc/sim/seats.h"

namespace yard::rc {

std::vector<SeatChange> Seats::follow(std::vector<Controller> present) {
    std::vector<SeatChange> changes;
    for (std::size_t player = 0; player < max_players; ++player) {
        std::optional<Controller>& seat = seats_[player];
        if (!seat || std::ranges::contains(present, *seat)) continue;
        changes.push_back({player, *seat, false});
        const auto successor = std::ranges::find(present, seat->index, &Controller::index);
        seat.reset();
        if (successor == present.end()) continue;
        seat = *successor;
        changes.push_back({player, *successor, true});
    }
    std::ranges::sort(present, {}, &Controller::index);
    for (const Controller& controller : present) {
        auto* const free = std::ranges::find(seats_, std::optional<Controller>());
        if (free == seats_.end() || std::ranges::contains(seats_, controller)) continue;
        *free = controller;
        changes.push_back({static_cast<std::size_t>(free - seats_.begin()), controller, true});
    }
    return changes;
}

}  // namespace yard::rc
