// checks.h: what is wrong with a map as a whole, once each of its fields is valid.
#pragma once

#include <vector>

#include "engine/core/result.h"
#include "kits/town/maps/issue.h"
#include "kits/town/maps/map.h"

namespace yard::maps {

/// A map that fails this does not open.
[[nodiscard]] Result<void> check_consistency(const Map& map);

/// Whether the vehicle is no wider and no longer than the target.
[[nodiscard]] bool fits(const Asset& vehicle, const Footprint& target);

/// Faults that let a map open, but not be played.
[[nodiscard]] std::vector<Issue> blocking_errors(const Map& map);

/// Likely mistakes. Having none does not prove that the map can be driven.
[[nodiscard]] std::vector<Issue> advisories(const Map& map);

}  // namespace yard::maps
