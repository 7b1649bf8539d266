// curves.h: joins two stances exactly, with a turn, a straight and a turn in one gear.
#pragma once

#include <optional>

#include "games/park/solver/path.h"

namespace yard::park {

/// The quickest such curve that has room, if any takes less than `max_seconds`. It starts with `from` itself.
[[nodiscard]] std::optional<Path> join(const Waypoint& from, Stance to, const Space& space, float max_seconds);

/// Replaces stretches of the path by such curves wherever that is quicker.
[[nodiscard]] Path smoothed(Path path, const Space& space);

}  // namespace yard::park
