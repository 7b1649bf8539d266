// solver.h: finds a run that parks. The same map gives the same run on every platform.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "core/replay.h"
#include "games/park/sim/course.h"

namespace yard::park {

struct NoSolution {
    std::string reason;
    /// Set if the bay provably cannot be reached. Otherwise a way may exist that the search did not find.
    std::optional<Vec2> blocked_at;
};

/// Prefers a run that touches nothing, then a quick one, and pushes cones and boxes only if nothing else works.
/// It gives up after a fixed amount of work, never after a time.
[[nodiscard]] std::expected<Replay, NoSolution> solve(const Course& course);

}  // namespace yard::park
