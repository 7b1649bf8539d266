// clustering.h: brings many things down to a limit, by joining the small ones to the large.
#pragma once

#include <span>
#include <vector>

#include "engine/core/maths.h"

namespace yard {

/// Gives each box the number of its cluster. The largest boxes each start one, numbered in their order, and every
/// other joins the nearest of those. Stored sidecars depend on the result.
[[nodiscard]] std::vector<std::size_t> clusters_of(std::span<const Bounds> boxes, std::size_t max_clusters);

}  // namespace yard
