// entry_list.h: who drives each car of an online round. Every entrant has one, other seats get what is left, and on a
// track rivals have the rest.
#pragma once

#include <span>

#include "games/rc/net/messages.h"
#include "games/rc/sim/field.h"

namespace yard::rc {

using Drivers = decltype(Lineup::drivers);
using TakenSeats = std::array<bool, max_seats>;

/// One car for each, in order, while there are any.
[[nodiscard]] Drivers first_drivers(std::span<const net::Player> entrants);

/// Keeps a round's cars in step with their drivers.
class EntryList {
public:
    /// The round and the field must outlive it. Without a field, all drive the buggy and there are no rivals.
    EntryList(Round& round, Field* field) : round_(round), field_(field) {}

    /// Puts the members' cars on the grid, and rivals' in the places that are left. Call it once, first.
    void line_up(Drivers drivers);
    [[nodiscard]] const Drivers& drivers() const { return drivers_; }

    /// Gives cars to the entrant's new seats while there are any. If it `may_free` them, an empty seat's car goes to a
    /// new seat or else is freed, unless it is their last or has finished. Returns whether anything changed.
    bool follow_seats(const net::Player& entrant, TakenSeats taken, bool may_free);

    /// Frees those of the member's cars that have not finished. Returns whether there were any.
    bool free_cars(std::uint32_t member);

private:
    /// One that nobody has, or else that of the last rival who is still racing.
    [[nodiscard]] std::optional<std::size_t> vacancy() const;
    void add_car(std::size_t racer);
    /// A rival takes it over where it is, if the round has them.
    void free_car(std::size_t racer);

    Drivers drivers_;
    Round& round_;
    Field* field_;
};

}  // namespace yard::rc
