// bests.h: the categories of best score: each timed mode and tier, and in Brief each client.
#pragma once

#include "games/pc/sim/round.h"

namespace yard::pc {

struct BestCategory {
    std::string id;  ///< It is stored under "pc.best." and this.
    std::string name;
    bool is_current;  ///< It applies to the round being played.
};

/// Where a score goes: such as "guided.easy" or "brief.hard.streaming".
[[nodiscard]] std::string best_id_of(const Setup& setup);
/// All of them. A stored Brief best that names no client is shown beside each client's on its tier.
[[nodiscard]] std::vector<BestCategory> best_categories(const Setup& playing);

/// Whether the round has ended with a score that replaces the best of its category. A first score does.
[[nodiscard]] bool is_new_best(const Round& round, std::optional<Score> best);

}  // namespace yard::pc
