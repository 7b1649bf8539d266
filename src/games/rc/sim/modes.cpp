#include "games/rc/sim/modes.h"

#include <array>
#include <utility>

namespace yard::rc {
namespace {

using enum Mode;

constexpr std::array<Rules, mode_count> table{
    Rules{.mode = Free,
          .id = "free",
          .name = "Free Driving",
          .goal = "No clock and no goal. Jump off things and knock them over.",
          .scores_stunts = true},
    Rules{.mode = Clock,
          .id = "clock",
          .name = "Beat the Clock",
          .goal = "Drive 2 laps. You start with 20 seconds, and each star gives 10 more.",
          .clock_s = 10,
          .grace_s = 10,
          .laps = 2,
          .checkpoint_s = 10,
          .scores_stunts = true},
    Rules{.mode = Stunts,
          .id = "stunts",
          .name = "Stunt Run",
          .goal = "Score 2,500 points in 2 minutes with jumps, flips and rolls.",
          .clock_s = 120,
          .points = 2500,
          .scores_stunts = true,
          .opened_by = Clock},
    Rules{.mode = Treasure,
          .id = "treasure",
          .name = "Treasure Hunt",
          .goal = "Score 3,000 points in 5 minutes. Each prize box gives 100.",
          .clock_s = 300,
          .points = 3000,
          .has_prizes = true,
          .opened_by = Stunts},
    Rules{.mode = Finale,
          .id = "finale",
          .name = "Grand Finale",
          .goal = "Drive a lap and score 15,000 points in 5 minutes. Stars, stunts and prizes all count.",
          .clock_s = 300,
          .laps = 1,
          .points = 15000,
          .checkpoint_s = 2,
          .checkpoint_points = 500,
          .scores_stunts = true,
          .has_prizes = true,
          .opened_by = Treasure},
    Rules{.mode = Together,
          .id = "together",
          .name = "Local Multiplayer",
          .goal = "No clock and no goal. Drive about together.",
          .is_multiplayer = true},
    Rules{.mode = Race,
          .id = "race",
          .name = "Checkpoint Race",
          .goal = "The first to finish 2 laps wins.",
          .laps = 2,
          .is_multiplayer = true},
    Rules{.mode = Hunt,
          .id = "hunt",
          .name = "Prize Hunt",
          .goal = "The most prize boxes in 2 minutes wins.",
          .clock_s = 120,
          .has_prizes = true,
          .is_multiplayer = true},
    Rules{.mode = Mode::Football,
          .id = "football",
          .name = "Football",
          .goal = "Push the ball into the other team’s goal. The first to 5 wins, or the most in 3 minutes.",
          .clock_s = 180,
          .has_ball = true,
          .is_multiplayer = true},
    Rules{.mode = Trial,
          .id = "trial",
          .name = "Time Trial",
          .goal = "Drive one lap, alone.",
          .laps = 1,
          .is_on_track = true},
    Rules{.mode = Rivals,
          .id = "rivals",
          .name = "Race",
          .goal = "Finish first.",
          .laps = 1,
          .is_on_track = true,
          .has_rivals = true},
    Rules{.mode = Versus,
          .id = "versus",
          .name = "Split Screen",
          .goal = "Finish first.",
          .laps = 1,
          .is_multiplayer = true,
          .is_on_track = true,
          .has_rivals = true},
};

}  // namespace

std::span<const Rules> all_rules() { return table; }

const Rules& rules_of(Mode mode) { return table[std::to_underlying(mode)]; }

std::optional<Mode> mode_named(std::string_view id) {
    for (const Rules& rules : table) {
        if (rules.id == id) return rules.mode;
    }
    return std::nullopt;
}

}  // namespace yard::rc
