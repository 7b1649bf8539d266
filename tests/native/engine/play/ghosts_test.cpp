#include "engine/play/ghosts.h"

#include <gtest/gtest.h>

namespace yard {
namespace {

TEST(Record, AFirstOrABetterResultIsKeptAndATieIsNot) {
    std::optional<int> best;
    EXPECT_EQ(keep_best(best, 5, std::greater()), RecordChange::First);
    EXPECT_EQ(keep_best(best, 5, std::greater()), RecordChange::None);
    EXPECT_EQ(keep_best(best, 6, std::greater()), RecordChange::Improved);
    EXPECT_EQ(keep_best(best, 4, std::greater()), RecordChange::None);
    EXPECT_EQ(best, 6);
}

TEST(Ghosts, ARivalIsRacedInPlaceOfTheBestUntilItIsRemoved) {
    constexpr Simulation race{"race", "Race", 1, Ranking::FewestSteps};
    const auto run_of = [&](std::uint32_t steps) {
        Replay run = race.new_replay(7);
        run.outcome.steps = steps;
        return run;
    };
    Ghosts ghosts;
    EXPECT_EQ(ghosts.raced(), nullptr);
    EXPECT_TRUE(ghosts.offer(run_of(50), race, 7));
    ghosts.set_rival(run_of(90));
    EXPECT_TRUE(ghosts.offer(run_of(40), race, 7));
    EXPECT_FALSE(ghosts.offer(run_of(45), race, 7));
    EXPECT_EQ(ghosts.raced()->outcome.steps, 90);
    ghosts.set_rival(std::nullopt);
    EXPECT_EQ(ghosts.raced()->outcome.steps, 40);
}

}  // namespace
}  // namespace yard
