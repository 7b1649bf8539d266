// rod_model.h: the player's rod as a model, for another game to draw.
#pragma once

#include <string_view>

#include "engine/core/result.h"
#include "engine/geometry/model.h"

namespace yard::rod {

/// From a saved garage, which is empty for a new player, as ImportedCar takes it. Fails, with what to do about it,
/// unless the rod can be driven.
[[nodiscard]] Result<Model> rod_model(std::string_view garage_save);
/// The same, from the code in a link.
[[nodiscard]] Result<Model> shared_rod_model(std::string_view code);

}  // namespace yard::rod
