// rod_handling.h: how the player's own rod drives on a track. Elsewhere it drives as the buggy does.
#pragma once

#include "games/rc/track/cars.h"
#include "kits/hotrod/parts/parts.h"

namespace yard::rc {

/// Each part keeps the trade-off that it has in Rod, scaled down to the range of the six cars.
[[nodiscard]] Handling handling_of(const hotrod::Tuning& tuning);
[[nodiscard]] Entrant entrant_in(const hotrod::Tuning& rod);

}  // namespace yard::rc
