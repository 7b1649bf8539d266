#include "games/park/sim/campaign.h"

#include <tuple>
#include <utility>

#include "engine/core/text.h"
#include "games/park/sim/parking.h"

namespace yard::park {
namespace {

auto place_of(const Level& level) {
    return std::tuple(level.tier, level.order, level.file_name != "courtyard.json", std::string_view(level.file_name));
}

}  // namespace

Result<void> Campaign::add(Level level) {
    if (const auto twin = std::ranges::find(levels_, level.id, &Level::id); twin != levels_.end()) {
        return failure("The id " + in_quotes(level.id) + " is also that of " + twin->file_name + ".");
    }
    const auto place = std::ranges::upper_bound(levels_, place_of(level), {}, place_of);
    levels_.insert(place, std::move(level));
    return {};
}

void Campaign::record(std::size_t level, int score) {
    merge_record(levels_[level].id, {levels_[level].fingerprint, score});
    unlock();
}

void Campaign::merge_record(const std::string& id, Record record) {
    const auto level = std::ranges::find(levels_, id, &Level::id);
    if (level != levels_.end() && level->fingerprint != record.fingerprint) return;
    Record& kept = records_[id];
    if (kept.fingerprint != record.fingerprint || kept.best < record.best) kept = std::move(record);
}

void Campaign::unlock() {
    for (std::size_t next = 1; next < open_.size(); ++next) {
        const TierProgress before = progress(static_cast<maps::Difficulty>(next - 1));
        if (before.is_open && before.levels > 0 && before.stars >= before.stars_to_open_next) open_[next] = true;
    }
}

std::optional<int> Campaign::best(std::size_t level) const {
    const auto found = records_.find(levels_[level].id);
    if (found == records_.end()) return std::nullopt;
    return found->second.best;
}

int Campaign::stars(std::size_t level) const { return stars_for(best(level).value_or(0)); }

bool Campaign::is_open(std::size_t level) const { return open_[std::to_underlying(levels_[level].tier)]; }

bool Campaign::can_improve(std::size_t level) const {
    return best(level) && std::cmp_less(stars(level), star_scores.size());
}

TierProgress Campaign::progress(maps::Difficulty tier) const {
    TierProgress progress = count(tier);
    progress.stars_to_open_next = progress.levels * stars_per_level_to_unlock;
    progress.stars_missing = std::max(progress.stars_to_open_next - progress.stars, 0);
    progress.is_open = open_[std::to_underlying(tier)];
    return progress;
}

TierProgress Campaign::totals() const { return count(std::nullopt); }

TierProgress Campaign::count(std::optional<maps::Difficulty> tier) const {
    TierProgress progress;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        if (tier && levels_[level].tier != tier) continue;
        ++progress.levels;
        progress.cleared += best(level) ? 1 : 0;
        progress.stars += stars(level);
        progress.most_stars += star_scores.size();
    }
    return progress;
}

std::size_t Campaign::recommended() const {
    std::optional<std::size_t> improvable;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        if (!is_open(level)) continue;
        if (!best(level)) return level;
        if (!improvable && can_improve(level)) improvable = level;
    }
    return improvable.value_or(0);
}

std::optional<std::size_t> Campaign::next_open_after(std::size_t level) const {
    while (++level < levels_.size()) {
        if (is_open(level)) return level;
    }
    return std::nullopt;
}

}  // namespace yard::park
