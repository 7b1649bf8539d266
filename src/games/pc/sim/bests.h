// bests.h: what a best is kept for: each timed mode and tier, and in Brief each client.
#pragma once

#include "games/pc/sim/round.h"

namespace yard::pc {

struct BestCategory {
    std::string id;  ///< It is stored under "pc.best." and this.
    std::string name;
    bool is_current;  ///< It belongs beside the round that is being played.
};

/// Where a score goes: such as "guided.easy" or "brief.hard.streaming".
[[nodiscard]] std::string best_id_of(const Setup& setup);
/// Every one. A Brief best that names no client still stands, and belongs beside each client's on its tier.
[[nodiscard]] std::vector<BestCategory> best_categories(const Setup& playing);

/// Whether the round has ended with a score that replaces the best of its category. A first score does.
[[nodiscard]] bool is_new_best(const Round& round, std::optional<Score> best);

}  // namespace yard::pc
