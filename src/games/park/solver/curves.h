// curves.h: joins two poses exactly, with a turn, a straight and a turn in one gear.
#pragma once

#include <optional>

#include "games/park/solver/path.h"

namespace yard::park {

/// The quickest such curve that is collision-free, if any takes less than `max_seconds`. It starts with `from` itself.
[[nodiscard]] std::optional<Path> join(const Waypoint& from, AxlePose to, const PlanningSpace& space,
                                       float max_seconds);

/// Replaces stretches of the path by such curves wherever that is quicker.
[[nodiscard]] Path smoothed(Path path, const PlanningSpace& space);

}  // namespace yard::park
