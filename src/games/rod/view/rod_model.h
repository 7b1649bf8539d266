// rod_model.h: the player's rod as a model and its tuning, for another game to draw and drive.
#pragma once

#include <string_view>

#include "engine/core/result.h"
#include "engine/geometry/model.h"
#include "kits/hotrod/parts/parts.h"

namespace yard::rod {

struct ExportedRod {
    Model model;  ///< As ImportedCar takes it.
    hotrod::Tuning tuning;
};

/// From a saved garage, which is empty for a new player. Fails, with what to do about it, unless the rod can be driven.
[[nodiscard]] Result<ExportedRod> rod_model(std::string_view garage_save);
/// The same, from the code in a link.
[[nodiscard]] Result<ExportedRod> shared_rod_model(std::string_view code);

}  // namespace yard::rod
