// search.h: hybrid A* over forward and reverse arcs. It works back from the bay, where room is scarcest, until a
// plain curve reaches the spawn.
#pragma once

#include <optional>

#include "games/park/solver/path.h"
#include "games/park/solver/reach.h"

namespace yard::park {

struct Search {
    Space space;
    const Reach* reach;
    Stance spawn;
    Patch bay;
    int max_expansions;
    /// Things that may be driven through, at a price. There may be none.
    const Surroundings* pushable = nullptr;
};

/// From the spawn to a stance inside the bay.
[[nodiscard]] std::optional<Path> find_path(const Search& search);

}  // namespace yard::park
