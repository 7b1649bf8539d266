// entry_list.h: who drives each car of an online round. Every entrant has one, and other seats get what is left.
#pragma once

#include <span>

#include "games/rc/net/messages.h"

namespace yard::rc {

using Drivers = decltype(Lineup::drivers);
using TakenSeats = std::array<bool, max_seats>;

/// One car for each, in order, while there are any.
[[nodiscard]] Drivers first_drivers(std::span<const net::Player> entrants);

/// Gives cars to the entrant's new seats while there are any. If it `may_free` them, an empty seat's car goes to a new
/// seat or else is removed, unless it is their last or has finished. Returns whether anything changed.
bool follow_seats(Drivers& drivers, Round& round, const net::Player& entrant, TakenSeats taken, bool may_free);

/// Removes those of the member's cars that have not finished. Returns whether there were any.
bool free_cars(Drivers& drivers, Round& round, std::uint32_t member);

}  // namespace yard::rc
