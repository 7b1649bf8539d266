#include "games/park/solver/solver.h"

#include <gmock/gmock.h>

#include "engine/core/bytes.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/overlaps.h"
#include "support/driving.h"
#include "support/levels.h"
#include "support/random_lot.h"

namespace yard::test {
namespace {

using namespace park;
using testing::HasSubstr;

/// What the solver's inputs really do.
Replay::Outcome solved(const maps::Map& map) {
    const Course course(map);
    const auto run = solve(course);
    EXPECT_TRUE(run) << run.error().reason;
    return run ? run_replay(course, decode_replay(encode(*run)).value()).value() : Replay::Outcome{};
}

class Level : public testing::TestWithParam<std::string> {};

TEST_P(Level, CanBeParkedForThreeStarsWithoutATouch) {
    const maps::Map map = level_map(GetParam());
    EXPECT_THAT(maps::advisories(map), testing::IsEmpty());
    EXPECT_THAT(maps::overlaps(map), testing::IsEmpty());
    const Replay::Outcome outcome = solved(map);
    EXPECT_TRUE(outcome.won);
    EXPECT_EQ(outcome.faults, 0);
    // Servers store the run as par, so another one needs a new solver_version.
    const std::string pinned = read_file(checkout / "tests/fixtures/runs/solutions.txt");
    if (pinned.contains(GetParam())) EXPECT_THAT(pinned, HasSubstr(GetParam() + " " + to_hex(outcome.state_hash)));
    // How many times the solver's time a player may take for three stars.
    const double allowance = (max_score - star_scores.back()) / (max_score - static_cast<double>(outcome.score));
    EXPECT_GE(allowance, 1.5);
    if (map.id != "courtyard") EXPECT_LE(allowance, 2.1);
}

INSTANTIATE_TEST_SUITE_P(Campaign, Level, testing::ValuesIn(level_files()), level_test_name);

TEST(Solver, ParksEachRealMapWithoutATouch) {
    if (!exists(real_data)) GTEST_SKIP() << "Park Master's files are not at " << real_data;
    for (const auto& file : std::filesystem::directory_iterator(real_data / "maps")) {
        const Replay::Outcome outcome = solved(maps::read_map(read_file(file)).value());
        EXPECT_TRUE(outcome.won && outcome.faults == 0) << file;
    }
}

TEST(Solver, ParksInLotsThatNobodyDesigned) {
    int clean = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Replay::Outcome outcome = solved(random_lot(seed));
        EXPECT_TRUE(outcome.won) << seed;
        clean += outcome.faults == 0 ? 1 : 0;
    }
    EXPECT_GE(clean, 19);
}

TEST(Solver, SaysWhereAGapIsTooNarrow) {
    const NoSolution refusal = solve(Course(walled_bay(1.8))).error();
    EXPECT_THAT(refusal.reason, HasSubstr("cannot be reached"));
    EXPECT_LT(glm::distance(refusal.blocked_at.value_or(Vec2(0)), Vec2(0, 15)), 0.5);
}

TEST(Solver, TakesAGapWithAHandToSpare) { EXPECT_EQ(solved(walled_bay(2.7)).faults, 0); }

TEST(Solver, ClaimsNoProofWhenTheCarCouldReachTheBayButNotTurnToFaceItsArrow) {
    maps::Map map = open_ground();
    map.zone = Footprint{{0, 5}, 4, 20};
    map.target = {{0, 10}, 3.4, 5.7, 180};
    const NoSolution refusal = solve(Course(map)).error();
    EXPECT_THAT(refusal.reason, HasSubstr("No way to park was found"));
    EXPECT_FALSE(refusal.blocked_at);
}

TEST(Solver, SaysWhenOnlyTheClockIsTooShort) {
    maps::Map map = walled_bay(5);
    map.time_limit_s = 3;
    EXPECT_THAT(solve(Course(map)).error().reason, HasSubstr("time limit"));
}

TEST(Solver, PushesAConeOnlyIfThereIsNoWayRound) {
    maps::Map map = walled_bay(4);
    place(map, "cone", {0, 0, 8});
    EXPECT_EQ(solved(map).faults, 0);
    place(map, "cone", {0, 0, 15});
    const Replay::Outcome outcome = solved(map);
    EXPECT_TRUE(outcome.won);
    EXPECT_GE(outcome.faults, 1);
}

TEST(Solver, TheBudgetCountsPhysicsAsWellAsSearching) {
    constexpr std::int64_t budget = work_budget / 20;
    maps::Map map = open_ground();
    map.target = {{0, 25}, 3.4, 5.7};
    EXPECT_TRUE(solve(Course(map), budget));
    // The way is as clear as it was.
    EXPECT_THAT(solve(Course(with_dropped_heaps(map)), budget).error().reason, HasSubstr("budget of work"));
    EXPECT_THAT(solve(Course(walled_bay(2.4)), budget).error().reason, HasSubstr("budget of work"));
}

TEST(Solver, ABudgetThatEndsEarlyNeverProvesAnOpenWayBlocked) {
    const Course course(walled_bay(4));
    for (const std::int64_t budget : {0, 1, 1'000, 100'000}) EXPECT_FALSE(solve(course, budget).error().blocked_at);
}

TEST(Solver, DoesNothingIfTheCarStartsParked) {
    maps::Map map = open_ground();
    map.target = {{0, 0}, 2.470588, 4.2};
    EXPECT_EQ(solved(map).score, 1000);
}

}  // namespace
}  // namespace yard::test
