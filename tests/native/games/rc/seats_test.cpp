#include "engine/core/random.h"
#include "games/rc/test_game.h"

namespace yard::rc {
namespace {

using testing::ElementsAre;

struct RcSeats : RcGame {
    Session& session() { return *game.session(); }
    void check_seats() {
        for (std::size_t player = 0; player < max_seats; ++player) {
            const std::optional<Seat>& seat = session().seats().of(player);
            ASSERT_EQ(round().racer(player) != nullptr,
                      round().rules().is_multiplayer ? seat.has_value() : player == 0);
            if (seat && !seat->steps_held) ASSERT_EQ(session().seats().player_of(seat->controller.index), player);
        }
    }

    const Controller red{0, 1, "red"};
    const Controller blue{1, 2, "blue"};
};

TEST_F(RcSeats, APadThatDropsOutKeepsItsCarAndItsStarsAndMayComeBackAtAnotherIndex) {
    pick_up({red, blue});
    start(Mode::Race);
    while (round().racer(1)->checkpoints == 0) wait(0.05, {{1, Input::from_shares(0.1f, 0)}});
    game.set_pads({red});
    wait(14.5);
    EXPECT_EQ(session().state(), PlayState::Playing);
    EXPECT_EQ(game.hud(1).notice, "Controller disconnected. Seat held for 1 s");
    const Vec3 waiting_at = car(1).pose().position;

    game.set_pads({red, {3, 3, "blue"}});
    wait(1);
    EXPECT_THAT(seating(), ElementsAre(0, 3, -2, -2));
    EXPECT_EQ(round().racer(1)->checkpoints, 1);
    EXPECT_LT(glm::distance(car(1).pose().position, waiting_at), 0.01);
    EXPECT_EQ(game.hud(1).notice, "");
    wait(0.5, {{3, throttle}});
    EXPECT_GT(car(1).speed_mps(), 1.5);
}

TEST_F(RcSeats, AHeldCarBrakesAndItsSeatIsFreedAfterFifteenSeconds) {
    pick_up({red, blue});
    start(Mode::Together);
    wait(2, {{1, throttle}});
    game.set_pads({red});
    wait(2);
    EXPECT_LT(car(1).speed_mps(), 0.3);
    wait(12.9);
    EXPECT_EQ(layout().size(), 2);
    wait(0.2);
    EXPECT_EQ(layout().size(), 1);
}

TEST_F(RcSeats, NeitherAStrangerNorAPadThatWasWaitingTakesAHeldSeat) {
    const Controller waiting{4, 5, "blue"};
    pick_up({red, blue, {2, 3}, {3, 4}, waiting});
    start(Mode::Together);
    game.set_pads({red, {2, 3}, {3, 4}, waiting});
    pick_up({red, {1, 6, "green"}, {2, 3}, {3, 4}, waiting});
    wait(1, {{1, throttle}, {4, throttle}});
    EXPECT_TRUE(session().seats().is_held(1));
    EXPECT_LT(car(1).speed_mps(), 0.01);
}

TEST_F(RcSeats, TwoPadsOfOneMakeThatDropOutTogetherEachGetTheirOwnSeatBack) {
    pick_up({red, {1, 2, "red"}});
    start(Mode::Race);
    game.set_pads({});
    game.set_pads({{1, 3, "red"}});
    EXPECT_EQ(session().seats().player_of(1), 1);
    game.set_pads({{1, 3, "red"}, {2, 4, "red"}});
    EXPECT_THAT(seating(), ElementsAre(2, 1, -2, -2));
}

TEST_F(RcSeats, TheGamePausesWhenItsOnlyPadDropsOutAndThenWaitsForAsLongAsItTakes) {
    for (const Mode mode : {Mode::Free, Mode::Clock, Mode::Race}) {
        pick_up({red});
        start(mode);
        wait(0.5, {{0, throttle}});
        game.set_pads({});
        wait(60);
        game.set_pads({{2, 9, "red"}});
        EXPECT_EQ(session().state(), PlayState::Paused);
        session().play();
        wait(0.25, {{2, throttle}});
        EXPECT_NEAR(car(0).speed_mps(), 3, 0.1);
        game.return_to_menu();
    }
}

TEST_F(RcSeats, AloneAnyPadThatIsPickedUpStandsInForOneThatHasGone) {
    pick_up({red, blue});
    start(Mode::Clock);
    pick_up({blue});
    session().play();
    wait(0.5, {{1, throttle}});
    EXPECT_GT(car(0).speed_mps(), 1.5);
}

TEST_F(RcSeats, APadThatWasNeverUsedHoldsNoSeatAndLeavesNoSplitScreenBehind) {
    pick_up({red});
    start(Mode::Free);
    wait(1, {{0, throttle}});
    session().pause();
    const Vec3 before = car(0).pose().position;
    for (const bool is_copy : {false, true}) {
        game.set_pads({red, blue});
        ASSERT_EQ(round().rules().mode, Mode::Together);
        if (is_copy) {
            game.on_pad_input(1);
            game.mark_duplicate(1);
        }
        game.set_pads({red});
        EXPECT_EQ(round().rules().mode, Mode::Free);
        EXPECT_THAT(seating(), ElementsAre(0, -2, -2, -2));
        EXPECT_EQ(car(0).pose().position, before);
    }
}

TEST_F(RcSeats, ADroppedPadStaysOutUntilItIsAdmittedAndTheLastPlayerDrivesOnAlone) {
    pick_up({red, blue});
    start(Mode::Free);
    wait(1, {{1, throttle}});
    const Vec3 before = car(1).pose().position;
    session().drop(0);
    EXPECT_EQ(round().rules().mode, Mode::Free);
    EXPECT_EQ(car(0).pose().position, before);

    game.set_pads({blue});
    pick_up({{0, 3, "red"}, blue});
    game.return_to_menu();
    start(Mode::Together);
    EXPECT_THAT(seating(), ElementsAre(1, -2, -2, -2));
    session().admit(0);
    EXPECT_THAT(seating(), ElementsAre(1, 0, -2, -2));
}

TEST_F(RcSeats, TheKeyboardPlayerKeepsTheirSeatThroughTheMenuAndAChallenge) {
    pick_up({red});
    start(Mode::Together);
    session().admit(keyboard);
    for (const Mode mode : {Mode::Clock, Mode::Race}) {
        game.return_to_menu();
        start(mode);
    }
    EXPECT_THAT(seating(), ElementsAre(0, keyboard, -2, -2));
}

TEST_F(RcSeats, WhateverComesAndGoesEachSeatHasACarAndNoPadHasTwo) {
    Random random(1);
    std::vector<Controller> pads;
    start(Mode::Free);
    for (int turn = 1; turn <= 3000; ++turn) {
        const int index = static_cast<int>(random.below(6));
        const std::uint32_t deed = random.below(20);
        if (deed < 9) std::erase_if(pads, [&](const Controller& pad) { return pad.index == index; });
        if (deed < 4) pads.push_back({index, turn, random.below(2) == 0 ? "red" : "blue"});
        if (deed < 9 && random.below(3) > 0) game.set_pads(pads);
        if (deed >= 9 && deed < 13) game.on_pad_input(index);
        if (deed == 13) session().drop(index % max_seats);
        if (deed == 14 || deed == 15) session().admit(index - 1);
        if (deed == 16) start(std::array{Mode::Free, Mode::Clock, Mode::Together}[index % 3]);
        if (deed > 16) session().play();
        game.advance(deed > 16 ? 1.9 : 0, {}, {});

        ASSERT_NO_FATAL_FAILURE(check_seats());
    }
}

}  // namespace
}  // namespace yard::rc
