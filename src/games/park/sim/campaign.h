// campaign.h: the order of the levels, a player's records, and what those unlock.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.h"
#include "kits/town/maps/map.h"

namespace yard::park {

/// A tier opens when the one before it has this many stars for each of its levels.
inline constexpr int stars_per_level_to_unlock = 2;

struct Level {
    std::string id;
    std::string file_name;
    maps::Difficulty tier = maps::Difficulty::Easy;
    int order = 0;
    std::string fingerprint;
};

struct TierProgress {
    int levels = 0;
    int cleared = 0;
    int stars = 0;
    int most_stars = 0;
    int stars_to_open_next = 0;
    int stars_missing = 0;  ///< Still needed to open the next tier.
    bool is_open = false;
};

class Campaign {
public:
    /// Inserts the level in campaign order. Fails if its id is taken.
    [[nodiscard]] Result<void> add(Level level);
    [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }

    /// Takes in a save, keeping the better of each record, so that several tabs can share one.
    /// A bad entry is skipped alone; it fails only if the text is no save at all.
    [[nodiscard]] Result<void> merge(std::string_view save);
    [[nodiscard]] std::string save() const;

    /// Keeps the score of an attempt that parked, if it is the level's best.
    void record(std::size_t level, int score);

    [[nodiscard]] std::optional<int> best(std::size_t level) const;
    [[nodiscard]] int stars(std::size_t level) const;
    /// Cleared, but short of a star.
    [[nodiscard]] bool can_improve(std::size_t level) const;
    [[nodiscard]] bool is_open(std::size_t level) const;
    [[nodiscard]] TierProgress progress(maps::Difficulty tier) const;
    /// Of all the tiers together.
    [[nodiscard]] TierProgress totals() const;

    /// What to play next: a new level, else one to improve, else the first.
    [[nodiscard]] std::size_t recommended() const;
    [[nodiscard]] std::optional<std::size_t> next_open_after(std::size_t level) const;

private:
    struct Record {
        std::string fingerprint;
        int best = 0;
    };

    [[nodiscard]] TierProgress count(std::optional<maps::Difficulty> tier) const;
    void merge_record(const std::string& id, Record record);
    void unlock();

    std::vector<Level> levels_;
    /// By level id. Those of unknown levels count for nothing but are kept: a newer tab may know them.
    std::map<std::string, Record> records_;
    std::array<bool, maps::difficulty_names.size()> open_{true};
};

}  // namespace yard::park
