#include "games/park/sim/ghost.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/park/view/game.h"
#include "kits/town/maps/map_file.h"
#include "support/driving.h"

namespace yard::test {
namespace {

using namespace park;

class ParkGhosts : public testing::Test {
protected:
    static maps::Map lane() {
        maps::Map map = open_ground();
        map.target = {{0, 10}, 4, 9};
        place(map, "dumpster", {0, 0, -5});
        return map;
    }
    static Replay run_after(double waiting_s, double dawdling_s = 0) {
        return Drive(lane())
            .hold(coast, waiting_s)
            .hold({.pedal = 3}, dawdling_s)
            .hold(forward, 2)
            .hold(brake, 3)
            .attempt.replay();
    }
    void hold(Input input, double seconds) {
        for (long frame = std::lround(seconds * 60); frame > 0; --frame) game.advance(1.0 / 60, input, display);
    }
    static Dashboard win(Game& played, double dawdling_s) {
        played.restart();
        played.advance(dawdling_s, {.pedal = 3}, {});
        for (const Input input : {forward, brake, brake}) played.advance(2, input, {});
        return played.dashboard();
    }
    [[nodiscard]] Vec3 ghost_position() const { return game.view().ghost_position().value_or(Vec3(-1)); }

    Display display;
    Game game{std::make_shared<Course>(lane())};
};

TEST_F(ParkGhosts, SetOffWithThePlayerHoweverLongEitherWaited) {
    ASSERT_EQ(game.offer_ghost(encode(run_after(7.3))), true);
    game.play();
    hold(coast, 2);
    EXPECT_LT(glm::length(ghost_position()), 0.01);
    hold(forward, 1.5);
    EXPECT_NEAR(ghost_position().z, game.player().car_pose().position.z, 0.06);
    display.shows_ghost = false;
    hold(forward, 0.1);
    EXPECT_FALSE(game.view().ghost_position());
}

TEST_F(ParkGhosts, OnlyABetterRunOfTheSameMapReplacesTheGhost) {
    EXPECT_EQ(game.offer_ghost(encode(run_after(0, 2))), true);
    EXPECT_EQ(game.offer_ghost(encode(run_after(0, 4))), false);
    EXPECT_EQ(game.offer_ghost(encode(run_after(0))), true);
    EXPECT_EQ(game.score_to_beat(), run_after(0).outcome.score);
    EXPECT_FALSE(game.offer_ghost(encode(Drive(lane()).hold(forward, 1).attempt.replay())));
    EXPECT_FALSE(Game(std::make_shared<Course>(open_ground())).offer_ghost(encode(run_after(0))));
}

TEST_F(ParkGhosts, OutliveTheSimulationThatMadeThem) {
    Replay old = run_after(1);
    --old.simulation_version;
    EXPECT_EQ(game.offer_ghost(encode(old)), true);
    EXPECT_FALSE(game.watch(encode(old)));
}

TEST_F(ParkGhosts, OneFromAnotherSimulationGivesWayToAnyRunThatCanBeSent) {
    Replay quick = run_after(0);
    ++quick.simulation_version;
    const Replay slow = run_after(0, 4);
    ASSERT_GT(quick.outcome.score, slow.outcome.score);
    EXPECT_EQ(game.offer_ghost(encode(quick)), true);
    EXPECT_EQ(game.offer_ghost(encode(slow)), true);
    EXPECT_EQ(game.offer_ghost(encode(quick)), false);
    EXPECT_EQ(game.score_to_beat(), slow.outcome.score);
}

TEST_F(ParkGhosts, WatchingSkipsTheWaitPlaysTheRunAndLeavesThePlayersAttemptAlone) {
    game.play();
    hold(forward, 0.5);
    const Replay::Outcome mine = game.player().attempt().replay().outcome;
    const Replay run = run_after(30);
    ASSERT_TRUE(game.watch(encode(run)));
    hold(reverse, 5);
    EXPECT_EQ(game.shown().attempt().replay().outcome, run.outcome);
    hold(reverse, 2);
    EXPECT_FALSE(game.dashboard().is_watching);
    EXPECT_EQ(game.dashboard().phase, Phase::Paused);
    EXPECT_EQ(game.player().attempt().replay().outcome, mine);
}

TEST_F(ParkGhosts, EscapeLeavesAWatchedRunThenResumesThenPauses) {
    game.play();
    ASSERT_TRUE(game.watch(encode(run_after(0))));
    for (const Phase next : {Phase::Paused, Phase::Playing, Phase::Paused}) {
        game.cancel();
        EXPECT_FALSE(game.dashboard().is_watching);
        EXPECT_EQ(game.dashboard().phase, next);
    }
}

TEST_F(ParkGhosts, APackageHoldsTheMapAndThePosesButNotTheInputs) {
    const Course course(lane());
    const maps::Package package = maps::unpack(pack(course, run_after(3))).value();
    EXPECT_EQ(maps::read_map(package.map), course.map);
    EXPECT_TRUE(decode_replay(package.ghost)->inputs.empty());
    EXPECT_EQ(game.offer_ghost(package.ghost), true);
    EXPECT_EQ(maps::unpack(pack(course, Attempt(course).replay()))->ghost, "");
}

TEST_F(ParkGhosts, APackageThatIsCutShortIsRefused) {
    const std::string bytes = pack(Course(lane()), run_after(0));
    EXPECT_TRUE(
        rc::check([&] { RC_ASSERT(!maps::unpack(bytes.substr(0, *rc::gen::inRange<std::size_t>(0, bytes.size())))); }));
    EXPECT_THAT(maps::unpack("\x02").error(), testing::HasSubstr("format 2"));
}

TEST_F(ParkGhosts, AStallNeitherPausesNorSkipsARunThatIsWatched) {
    ASSERT_TRUE(game.watch(encode(run_after(0))));
    game.advance(30, coast, display);
    EXPECT_EQ(game.dashboard().phase, Phase::Playing);
    EXPECT_EQ(game.shown().attempt().steps_taken(), 0);
}

using Wins = ParkGhosts;

TEST_F(Wins, EachIsRecordedOnceAndIsANewBestOnlyIfItBeatsAnEarlierOne) {
    Campaign campaign;
    ASSERT_TRUE(campaign.add({"lane"}));
    std::vector<bool> new_bests;
    for (const double dawdling_s : {2, 2, 0}) {
        const std::optional<int> best = campaign.best(0);
        ASSERT_TRUE(win(game, dawdling_s).has_win_to_record);
        game.record_campaign_win(campaign, 0);
        EXPECT_FALSE(game.dashboard().has_win_to_record);
        EXPECT_EQ(game.dashboard().previous_best, best);
        new_bests.push_back(game.dashboard().is_new_best);
    }
    EXPECT_THAT(new_bests, testing::ElementsAre(false, false, true));
    EXPECT_EQ(campaign.best(0), game.dashboard().score);
}

TEST_F(Wins, OutsideTheCampaignOneIsComparedWithTheGhost) {
    ASSERT_TRUE(game.set_rival(encode(run_after(0, 2))));
    win(game, 0);
    game.record_win();
    EXPECT_EQ(game.dashboard().previous_best, run_after(0, 2).outcome.score);
    EXPECT_TRUE(game.dashboard().is_new_best);
}

TEST_F(Wins, NeitherATestDriveNorAWatchedRunIsRecorded) {
    Game test_drive(std::make_shared<Course>(lane()), true);
    EXPECT_EQ(win(test_drive, 0).phase, Phase::Parked);
    EXPECT_FALSE(test_drive.dashboard().has_win_to_record);
    ASSERT_TRUE(game.watch(encode(run_after(0))));
    hold(coast, 4);
    EXPECT_EQ(game.dashboard().phase, Phase::Parked);
    EXPECT_FALSE(game.dashboard().has_win_to_record);
}

using Aids = ParkGhosts;

TEST_F(Aids, GuideLinesShowOnlyInReverse) {
    game.play();
    display.shows_guide_lines = true;
    hold(forward, 0.2);
    const std::size_t nodes = game.view().scene().frame_nodes.size();
    hold(reverse, 0.5);
    EXPECT_GT(game.view().scene().frame_nodes.size(), nodes);
    display.shows_guide_lines = false;
    hold(reverse, 0.1);
    EXPECT_EQ(game.view().scene().frame_nodes.size(), nodes);
}

TEST_F(Aids, TheSensorRisesAsTheCarBacksTowardSomething) {
    game.play();
    hold(reverse, 0.3);
    EXPECT_EQ(game.dashboard().closeness, 0);
    hold(reverse, 0.55);
    EXPECT_NEAR(game.dashboard().closeness, 0.6, 0.05);
}

}  // namespace
}  // namespace yard::test
