// party_tally.h: what the guests of parties have seen, between them.
#pragma once

#include <cstdint>
#include <map>

#include <nlohmann/json_fwd.hpp>

namespace yard::bench {

/// How many took each number of milliseconds.
using Delays = std::map<std::int64_t, std::size_t>;

struct PartyTally {
    Delays poses;  ///< From their sending to each arrival at another guest.
    Delays runs;   ///< From sending a run to hearing that it counts.
    std::size_t rounds_ended = 0;
    std::size_t runs_not_counted = 0;
    std::size_t pages_opened = 0;
    // In RC, to show that they do race and do hit things.
    std::size_t stars = 0;
    std::size_t toys_moved = 0;

    [[nodiscard]] nlohmann::json to_json() const;
};

}  // namespace yard::bench
