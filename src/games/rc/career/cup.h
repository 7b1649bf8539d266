// cup.h: a venue's four races against the same seven rivals, for points.
#pragma once

#include "games/rc/rivals/race_field.h"

namespace yard::rc {

/// Every racer's number, the winner's first. The player is racer 0.
using FinishingOrder = std::array<std::uint8_t, max_racers>;

struct Cup {
    static constexpr std::size_t race_count = 4;
    static constexpr std::array<int, max_racers> points_by_place{10, 8, 6, 5, 4, 3, 2, 1};

    struct Standing {
        std::size_t racer = 0;
        int points = 0;
        int last_points = 0;  ///< Of those, from the latest race.
    };

    std::uint64_t started_at_ms = 0;  ///< Unix time. It tells one cup from another, and seeds the rivals.
    Skill skill = Skill::Easy;
    std::vector<CarId> rival_cars{CarId::Buggy};
    std::vector<FinishingOrder> races;

    bool operator==(const Cup&) const = default;

    [[nodiscard]] bool is_over() const { return races.size() == race_count; }
    [[nodiscard]] RaceSetup next_race(const Entrant& player) const;
    /// It is ignored once the cup is over, or unless it has every racer once.
    void add_race(std::span<const std::size_t> order);

    /// The leader first. Of two who are level, the better in the latest race is ahead.
    [[nodiscard]] std::vector<Standing> table() const;
    /// The player's, from 1.
    [[nodiscard]] int place() const;

    /// Whether to keep it in place of that: it was started later, or it is the same cup, further on.
    [[nodiscard]] bool supersedes(const Cup& kept) const;
};

// docs/stored-formats.md has the format.
[[nodiscard]] std::string encode(const Cup& cup);
/// Nothing if it is damaged, or of another version.
[[nodiscard]] std::optional<Cup> decode_cup(std::string_view bytes);

}  // namespace yard::rc
