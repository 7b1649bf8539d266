// search.h: hybrid A* over forward and reverse arcs. It works back from the bay, where clearance is tightest, until a
// plain curve reaches the spawn.
#pragma once

#include <optional>

#include "games/park/solver/path.h"
#include "games/park/solver/reachability.h"

namespace yard::park {

struct SearchProblem {
    PlanningSpace space;
    const Reachability* reach;
    AxlePose spawn;
    OrientedRect bay;
    int max_expansions;
    /// Things that may be driven through, at a price. There may be none.
    const ClearanceGrid* pushable = nullptr;
};

/// From the spawn to a pose inside the bay.
[[nodiscard]] std::optional<Path> find_path(const SearchProblem& search);

}  // namespace yard::park
