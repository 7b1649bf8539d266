// loan.h: the player's rod, lent to another game.
#pragma once

#include <string_view>

#include "engine/core/result.h"
#include "engine/geometry/model.h"

namespace yard::rod {

/// From a saved garage, which is empty for a new player, as GuestCar takes it. Fails, with what to do about it, unless
/// the rod can be driven.
[[nodiscard]] Result<Model> lend_rod(std::string_view garage_save);
/// The same, from the code in a link.
[[nodiscard]] Result<Model> lend_shared_rod(std::string_view code);

}  // namespace yard::rod
