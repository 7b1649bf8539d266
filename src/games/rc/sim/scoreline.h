// scoreline.h: how a game of football stands. Times are steps of play.
#pragma once

#include "games/rc/sim/venue.h"

namespace yard::rc {

/// Racers alternate, so the teams are as even as they can be.
[[nodiscard]] constexpr std::size_t team_of(std::size_t racer) { return racer % 2; }

struct Scoreline {
    static constexpr int goals_to_win = 5;
    // After a goal the cars drive on for a while, and then stand at their starts.
    static constexpr int celebration_steps = 5 * steps_per_second / 2;
    static constexpr int line_up_steps = 2 * steps_per_second;

    std::array<int, 2> goals{};
    int kick_off_at = 0;

    bool operator==(const Scoreline&) const = default;

    void add_goal(std::size_t team, int step) {
        ++goals[team];
        kick_off_at = step + celebration_steps + line_up_steps;
    }

    [[nodiscard]] int line_up_at() const { return kick_off_at - line_up_steps; }
    [[nodiscard]] bool is_lining_up(int step) const { return step >= line_up_at() && step < kick_off_at; }
    [[nodiscard]] bool is_decided() const { return std::max(goals[0], goals[1]) >= goals_to_win; }
    [[nodiscard]] std::optional<std::size_t> leading_team() const {
        if (goals[0] == goals[1]) return std::nullopt;
        return goals[0] > goals[1] ? 0 : 1;
    }
};

}  // namespace yard::rc
