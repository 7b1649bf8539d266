// progress.h: the levels that one player has seen completed, which are numbered from 1.
#pragma once

#include <algorithm>
#include <vector>

namespace yard::cursors {

/// In rising order. It keeps levels that this release lacks, since a later one may have stored them.
[[nodiscard]] inline std::vector<int> merge_completed(std::vector<int> mine, const std::vector<int>& theirs) {
    std::vector<int> both;
    mine.insert(mine.end(), theirs.begin(), theirs.end());
    for (const int level : mine) {
        const auto place = std::ranges::lower_bound(both, level);
        if (place == both.end() || *place != level) both.insert(place, level);
    }
    return both;
}

/// The first that is not completed, or else the first.
[[nodiscard]] inline int level_to_play(const std::vector<int>& completed, int level_count) {
    for (int level = 1; level <= level_count; ++level) {
        if (!std::ranges::contains(completed, level)) return level;
    }
    return 1;
}

}  // namespace yard::cursors
