#include "party_tally.h"

#include <nlohmann/json.hpp>

namespace yard::bench {
namespace {

nlohmann::json summary_of(const Delays& delays) {
    std::size_t count = 0;
    double total_ms = 0;
    for (const auto& [ms, number] : delays) {
        count += number;
        total_ms += static_cast<double>(ms) * static_cast<double>(number);
    }
    if (count == 0) return {{"count", 0}};
    auto percentile_99 = delays.begin();
    for (std::size_t within = percentile_99->second; within * 100 < count * 99;) within += (++percentile_99)->second;
    return {{"count", count},
            {"meanMs", total_ms / static_cast<double>(count)},
            {"percentile99Ms", percentile_99->first},
            {"worstMs", delays.rbegin()->first}};
}

}  // namespace

nlohmann::json PartyTally::to_json() const {
    return {{"poses", summary_of(poses)},  {"runs", summary_of(runs)},
            {"roundsEnded", rounds_ended}, {"runsNotCounted", runs_not_counted},
            {"pagesOpened", pages_opened}, {"stars", stars},
            {"toysMoved", toys_moved}};
}

}  // namespace yard::bench
