#include "games/park/editor/history.h"

namespace yard::park::editor {
namespace {

/// A map with no items takes about as much memory as this many items.
constexpr std::size_t bare_map_weight = 20;
constexpr std::size_t max_weight = (History::min_steps + 1) * (maps::max_items + bare_map_weight);

std::size_t weight_of(const History::Step& step) { return step.map->item_count() + bare_map_weight; }

}  // namespace

History::History(maps::Map start) { steps_.push_back({std::make_shared<maps::Map>(std::move(start))}); }

void History::add(Step step) {
    steps_.resize(present_ + 1);
    steps_.push_back(std::move(step));
    std::size_t weight = 0;
    for (const Step& kept : steps_) weight += weight_of(kept);
    for (; weight > max_weight; steps_.pop_front()) weight -= weight_of(steps_.front());
    present_ = steps_.size() - 1;
}

}  // namespace yard::park::editor
