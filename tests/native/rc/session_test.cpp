#include "games/rc/view/game.h"
#include "rc/test_floor.h"

namespace yard::rc {
namespace {

using testing::ElementsAre;

constexpr int keyboard = Controller::keyboard;

Venue short_course() {
    Venue venue = floor_with({{{6, 6, 1}, {{40, 3, 10}}}});
    venue.checkpoints = {{0, 1, 5}, {0, 1, 6}};
    return venue;
}

struct RcGame : testing::Test {
    void plug(const std::vector<int>& indices) {
        std::vector<Controller> pads;
        pads.reserve(indices.size());
        for (const int index : indices) pads.push_back({index, index});
        game.set_pads(pads);
        wait(0);
    }
    void start(Mode mode) {
        ASSERT_TRUE(game.start(mode));
        game.session()->play();
        wait(0);
    }
    void wait(double seconds, const std::vector<Command>& commands = {}, int hertz = 60) {
        game.advance(0, {}, {});
        for (int left = std::lround(seconds * hertz); left > 0; --left) game.advance(1.0 / hertz, commands, {});
    }
    /// Each player's pad; -1 for the keyboard, and -2 for nobody.
    std::vector<int> seating() {
        std::vector<int> pads(max_players);
        for (std::size_t player = 0; player < max_players; ++player)
            pads[player] = game.session()->seats().of(player).value_or(Controller{-2}).index;
        return pads;
    }
    const Round& round() { return game.session()->round(); }
    const Car& car(std::size_t player) { return round().racer(player)->car; }
    [[nodiscard]] std::vector<Vec4> layout() const {
        std::vector<Vec4> areas;
        for (const Panel& panel : game.view().panels()) areas.emplace_back(panel.corner, panel.size);
        return areas;
    }

    Game game{short_course(), {}};
};

TEST_F(RcGame, TheSameInputsGiveTheSameRunAtAnyFrameRate) {
    std::vector<std::uint64_t> hashes;
    for (const int hertz : {30, 60, 144, 240}) {
        start(Mode::Free);
        wait(2, {{keyboard, throttle}}, hertz);
        wait(1, {{keyboard, steering(throttle, 90, true)}}, hertz);
        hashes.push_back(round().playground().world().state_hash());
    }
    EXPECT_THAT(hashes, testing::Each(hashes.front()));
}

TEST_F(RcGame, NothingMovesAtTheBriefingOrInAPauseAndNoTimeIsCaughtUp) {
    ASSERT_TRUE(game.start(Mode::Clock));
    wait(1, {{keyboard, throttle}});
    game.session()->play();
    wait(0.5);
    game.session()->pause();
    wait(3);
    game.session()->play();
    wait(0.5);
    EXPECT_EQ(round().steps_played(), 120);
}

TEST_F(RcGame, ASlowFrameIsCaughtUpAndAStallPauses) {
    start(Mode::Free);
    EXPECT_EQ(game.advance(0.5, {}, {}), 60);
    EXPECT_EQ(game.advance(30, {}, {}), 0);
    EXPECT_EQ(game.session()->phase(), Phase::Paused);
}

TEST_F(RcGame, AloneTheKeyboardAndThePadDriveTheOneCar) {
    plug({2});
    start(Mode::Free);
    wait(0.5, {{keyboard, throttle}, {2, steering(coast, 127)}});
    EXPECT_GT(car(0).speed_mps(), 1.5);
    EXPECT_EQ(car(0).demand().steering, 1);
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
    EXPECT_THAT(game.take_news().notes, ElementsAre("started", "P1 is driven by pad 2", "P2 is driven by pad 0"));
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
    game.session()->seat_keyboard(true);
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
        return std::pair(round().playground().world().body_count(), game.view().scene().nodes.size());
    };
    const auto before = counts();
    for (int cycle = 0; cycle < 100; ++cycle) {
        plug({0, 1, 2});
        wait(0.05);
        plug({0});
    }
    EXPECT_EQ(counts(), before);
}

TEST_F(RcGame, AWinIsRecordedOpensTheNextChallengeAndReturnsToTheMenuAfterSixSeconds) {
    EXPECT_FALSE(game.start(Mode::Stunts));
    start(Mode::Clock);
    while (!game.verdict()) wait(1.0 / 60, {{keyboard, throttle}});
    EXPECT_EQ(game.message(0), "Stunt Run unlocked");
    EXPECT_EQ(game.verdict().transform([](const Verdict& verdict) { return verdict.is_best; }), true);
    const Replay run = game.take_news().won_run.value_or(Replay{});
    EXPECT_EQ(run_again(game.venue(), Mode::Clock, run)->outcome, run.outcome);
    game.session()->pause();
    wait(5.9);
    EXPECT_NE(game.session(), nullptr);
    wait(0.2);
    EXPECT_EQ(game.session(), nullptr);
    EXPECT_TRUE(game.start(Mode::Stunts));

    ASSERT_TRUE(game.race(Mode::Clock, encode(run)));
    start(Mode::Clock);
    wait(1);
    EXPECT_NEAR(game.view().ghost_position().value_or(Vec3(0)).z, 2, 0.1);
}

TEST_F(RcGame, AContestGoesBackToRoamingWithEveryoneWhereTheyAre) {
    plug({0, 1});
    start(Mode::Race);
    wait(5, {{0, throttle}});
    ASSERT_EQ(round().winner(), 0);
    wait(6);
    EXPECT_EQ(round().rules().mode, Mode::Together);
    EXPECT_GT(car(0).pose().position.z, 3);
}

TEST_F(RcGame, TheArrowPointsToTheStarAndAMessageLastsFiveSeconds) {
    start(Mode::Clock);
    wait(0.6, {{keyboard, steering(throttle, 127)}});
    EXPECT_LT(hud_of(*game.session(), game.view(), 0).arrow.value_or(0), -0.5);

    start(Mode::Clock);
    while (game.message(0).empty()) wait(1.0 / 60, {{keyboard, Input::from_shares(0.1f, 0)}});
    wait(4.9);
    EXPECT_EQ(game.message(0), "Star 1 of 2 +10 s");
    wait(0.2);
    EXPECT_EQ(game.message(0), "");
}

}  // namespace
}  // namespace yard::rc
