#include "games/rc/test_game.h"
#include "support/frames.h"

namespace yard::rc {
namespace {

using testing::ElementsAre;

TEST_F(RcGame, TheSameInputsGiveTheSameRunAtAnyFrameRate) {
    std::vector<std::uint64_t> hashes;
    for (const int hertz : {30, 60, 144, 240}) {
        start(Mode::Free);
        wait(2, {{keyboard, throttle}}, hertz);
        wait(1, {{keyboard, steering(throttle, 90, true)}}, hertz);
        hashes.push_back(round().world().physics().state_hash());
    }
    EXPECT_THAT(hashes, testing::Each(hashes.front()));
}

TEST_F(RcGame, NothingMovesAtTheBriefingOrInAPauseAndNoTimeIsCaughtUp) {
    ASSERT_TRUE(game.start(Mode::Clock));
    wait(1, {{keyboard, throttle}});
    game.session()->play();
    wait(3.5);
    game.session()->pause();
    wait(3);
    game.session()->play();
    wait(0.5);
    EXPECT_EQ(round().steps_played(), 120);
}

TEST_F(RcGame, ThePauseKeyStartsFromTheBriefingThenPausesAndResumes) {
    ASSERT_TRUE(game.start(Mode::Clock));
    for (const PlayState next : {PlayState::Playing, PlayState::Paused, PlayState::Playing}) {
        game.session()->toggle_pause();
        EXPECT_EQ(game.session()->state(), next);
    }
}

TEST_F(RcGame, ASlowFrameIsCaughtUpAndAStallPauses) {
    start(Mode::Free);
    EXPECT_EQ(game.advance(0.5, {}, {}), 60);
    EXPECT_EQ(game.advance(30, {}, {}), 0);
    EXPECT_EQ(game.session()->state(), PlayState::Paused);
}

TEST_F(RcGame, AloneTheKeyboardAndThePadDriveTheOneCar) {
    plug({2});
    start(Mode::Free);
    wait(0.5, {{keyboard, throttle}, {2, steering(coast, 127)}});
    EXPECT_GT(car(0).speed_mps(), 1.5);
    EXPECT_EQ(car(0).actuators().steering, 1);
}

TEST_F(RcGame, ASecondPadTurnsFreeDrivingIntoMultiplayerAndTheCarStaysWithTheFirst) {
    plug({2});
    start(Mode::Free);
    wait(1, {{2, throttle}});
    const Vec3 before = car(0).pose().position;
    plug({0, 2});
    EXPECT_EQ(round().rules().mode, Mode::Together);
    EXPECT_THAT(seating(), ElementsAre(2, 0, -2, -2));
    EXPECT_EQ(car(0).pose().position, before);
    EXPECT_THAT(game.take_updates().notes, ElementsAre("started", "P1 is driven by pad 2", "P2 is driven by pad 0"));
}

TEST_F(RcGame, AChallengeIgnoresASecondPad) {
    plug({1});
    start(Mode::Clock);
    plug({0, 1});
    wait(1, {{0, throttle}});
    EXPECT_EQ(game.view().panels().size(), 1);
    EXPECT_LT(car(0).speed_mps(), 0.01);
}

TEST_F(RcGame, PadsTakeTheLowestFreeLabelAndTheRestWaitInOrder) {
    start(Mode::Together);
    plug({7, 0, 3, 9, 5, 8});
    EXPECT_THAT(seating(), ElementsAre(0, 3, 5, 7));
    plug({7, 0, 9, 5, 8});
    EXPECT_THAT(seating(), ElementsAre(0, 8, 5, 7));
    plug({});
    EXPECT_EQ(round().rules().mode, Mode::Together);
    plug({5});
    EXPECT_THAT(seating(), ElementsAre(5, -2, -2, -2));
}

TEST_F(RcGame, AnotherPadAtAnIndexReplacesOnlyThatCarEvenWhenOthersWait) {
    start(Mode::Together);
    plug({1, 2, 3, 4});
    wait(1, {{1, throttle}, {2, throttle}});
    game.set_pads({{0, 50}, {1, 1}, {2, 51}, {3, 3}, {4, 4}});
    EXPECT_THAT(seating(), ElementsAre(1, 2, 3, 4));
    EXPECT_GT(car(0).speed_mps(), 3);
    EXPECT_EQ(car(1).speed_mps(), 0);
}

TEST_F(RcGame, InMultiplayerTheKeyboardDrivesOnlyOnceItHasJoined) {
    plug({0});
    start(Mode::Together);
    wait(1, {{keyboard, throttle}});
    game.session()->admit(keyboard);
    wait(1, {{keyboard, throttle}});
    EXPECT_LT(car(0).speed_mps(), 0.01);
    EXPECT_GT(car(1).speed_mps(), 3);
    start(Mode::Race);
    EXPECT_THAT(seating(), ElementsAre(0, keyboard, -2, -2));
}

TEST_F(RcGame, TheFrameIsSharedOutByWhoIsThere) {
    start(Mode::Together);
    plug({0, 1, 2, 3});
    EXPECT_THAT(layout(),
                ElementsAre(Vec4(0, 0, .5, .5), Vec4(.5, 0, .5, .5), Vec4(0, .5, .5, .5), Vec4(.5, .5, .5, .5)));
    plug({0, 2, 3});
    EXPECT_THAT(layout(), ElementsAre(Vec4(0, 0, .5, .5), Vec4(0, .5, .5, .5), Vec4(.5, .5, .5, .5)));
    plug({2, 3});
    EXPECT_THAT(layout(), ElementsAre(Vec4(0, 0, 1, .5), Vec4(0, .5, 1, .5)));
    EXPECT_FLOAT_EQ(game.view().views()[0].camera.aspect, 3.2);
    EXPECT_EQ(game.view().views()[0].corner, Vec2(0, 0.5));
    plug({3});
    EXPECT_THAT(layout(), ElementsAre(Vec4(0, 0, 1, 1)));
    EXPECT_EQ(game.view().panels()[0].player, 3);
}

TEST_F(RcGame, TheWholeCarIsInViewInAFrameOfAnyShape) {
    start(Mode::Free);
    for (const float aspect : {0.4f, 1.0f, 1.6f, 3.2f, 4.4f}) {
        game.advance(0.1, {}, {aspect});
        const Camera& camera = game.view().views()[0].camera;
        for (const Vec3 corner : {Vec3(0.12f, 0, -0.21f), Vec3(0.12f, 0.17f, 0)}) {
            const Vec2 seen = glm::abs(camera.to_screen(corner));
            EXPECT_LT(std::max(seen.x, seen.y), 1) << aspect;
        }
    }
}

TEST_F(RcGame, AHundredComingsAndGoingsLeaveNoBodyOrNodeBehind) {
    start(Mode::Together);
    plug({0});
    const auto counts = [&] {
        return std::pair(round().world().physics().body_count(), all_nodes(game.view().scene()).size());
    };
    const auto before = counts();
    for (int cycle = 0; cycle < 100; ++cycle) {
        plug({0, 1, 2});
        wait(0.05);
        plug({0});
    }
    EXPECT_EQ(counts(), before);
}

TEST_F(RcGame, AWinIsRecordedOpensTheNextChallengeAndStaysUntilItIsDismissed) {
    EXPECT_FALSE(game.start(Mode::Stunts));
    start(Mode::Clock);
    while (!game.result()) wait(1.0 / 60, {{keyboard, throttle}});
    EXPECT_EQ(game.message(0), "Stunt Run unlocked");
    const Replay run = game.take_updates().won_run.value_or(Replay{});
    EXPECT_EQ(run_again(game.venue(), Mode::Clock, run)->outcome, run.outcome);
    game.session()->pause();
    wait(60);
    EXPECT_EQ(game.result().value_or(RoundResult{}).heading, "You win!");
    game.return_to_menu();
    EXPECT_TRUE(game.start(Mode::Stunts));

    ASSERT_TRUE(game.offer_ghost(Mode::Clock, encode(run)));
    start(Mode::Clock);
    wait(1);
    EXPECT_NEAR(game.view().ghost_position().value_or(Vec3(0)).z, 2, 0.1);
}

TEST_F(RcGame, OnlyAWinThatBeatsAnEarlierOneIsANewBest) {
    const auto win_after = [&](double idle_s) {
        start(Mode::Clock);
        wait(idle_s);
        while (!game.result()) wait(1.0 / 60, {{keyboard, throttle}});
        return game.result().value_or(RoundResult{});
    };
    const RoundResult first = win_after(1);
    const RoundResult equal = win_after(1);
    const RoundResult quicker = win_after(0);
    EXPECT_THAT((std::array{first.is_new_best, equal.is_new_best, quicker.is_new_best}),
                ElementsAre(false, false, true));
    EXPECT_EQ(equal.figures.back(), (Figure{"Best", first.figures.front().value}));
    EXPECT_EQ(quicker.figures.back(), (Figure{"Best before", first.figures.front().value}));
}

TEST_F(RcGame, AContestsResultStaysUntilItIsDismissed) {
    plug({0, 1});
    start(Mode::Race);
    wait(60, {{0, throttle}});
    EXPECT_EQ(round().rules().mode, Mode::Race);
    EXPECT_THAT(game.result().value_or(RoundResult{}).figures,
                ElementsAre(Figure{"1st: P1", time_text(round().steps_played())}, Figure{"2nd: P2", "0 of 4 stars"}));
}

TEST_F(RcGame, NothingMovesInACountdownAndAThrottleHeldThroughItLaunchesAtGo) {
    plug({0});
    for (const Mode mode : {Mode::Clock, Mode::Race}) {
        ASSERT_TRUE(game.start(mode));
        game.session()->play();
        for (const char* count : {"3", "2", "1"}) {
            EXPECT_EQ(banner_of(*game.session()), count);
            wait(1, {{0, throttle}});
        }
        EXPECT_EQ(banner_of(*game.session()), "Go!");
        EXPECT_EQ(round().world().steps_taken(), 0);
        EXPECT_EQ(std::ranges::count(game.take_updates().cues, Event::Kind::Count, &Cue::kind), 3);
        wait(0.5, {{0, throttle}});
        EXPECT_NEAR(car(0).speed_mps(), 2, 0.1);
    }
}

TEST_F(RcGame, TheArrowPointsToTheStarAndAMessageLastsFiveSeconds) {
    start(Mode::Clock);
    wait(0.6, {{keyboard, steering(throttle, 127)}});
    EXPECT_LT(game.hud(0).arrow.value_or(0), -0.5);

    start(Mode::Clock);
    while (game.message(0).empty()) wait(1.0 / 60, {{keyboard, Input::from_shares(0.1f, 0)}});
    wait(4.9);
    EXPECT_EQ(game.message(0), "Star 1 of 2 +10 s");
    wait(0.2);
    EXPECT_EQ(game.message(0), "");
}

}  // namespace
}  // namespace yard::rc
