// crowding.h: how much a player's venue would cost to simulate, since the server does that beside other parties.
#pragma once

#include <span>

#include "games/rc/sim/venue.h"

namespace yard::rc {

// With every toy awake, a venue within both costs about as much as the shop.

/// Every wheel of a car tests each of the solids that it is over, in every step.
[[nodiscard]] bool has_too_many_layers(std::span<const Solid> solids);

[[nodiscard]] bool has_too_many_contacts(const Venue& venue);

}  // namespace yard::rc
