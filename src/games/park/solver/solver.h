// solver.h: finds a run that parks. The same map gives the same run on every platform.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "engine/play/replay.h"
#include "games/park/sim/course.h"

namespace yard::park {

/// Raise it when some map would get another run, so that servers work out their pars again.
inline constexpr std::uint32_t solver_version = 1;

/// In the units of budget.h, for searching and for driving together.
inline constexpr std::int64_t work_budget = 500'000'000;

struct NoSolution {
    std::string reason;
    /// Set if the bay provably cannot be reached. Otherwise a way may exist that the search did not find.
    std::optional<Vec2> blocked_at;
};

/// Prefers a run that touches nothing, then a quick one, and pushes cones and boxes only if nothing else works.
/// When its budget is spent, it gives the best run so far or gives up.
[[nodiscard]] std::expected<Replay, NoSolution> solve(const Course& course, std::int64_t budget = work_budget);

}  // namespace yard::park
