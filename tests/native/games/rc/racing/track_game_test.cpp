#include "games/rc/racing/track_game.h"

#include <gmock/gmock.h>

#include "games/rc/career/medals.h"
#include "games/rc/track/test_tracks.h"

namespace yard::rc {
namespace {

using testing::MatchesRegex;

/// The player's keys are worked by a driver of the given pace.
struct OnAnOval : testing::Test {
    void start(Mode mode, RaceSetup setup = {}, float throttle = 1) {
        race.enter(std::move(setup));
        ASSERT_TRUE(game->start(mode));
        game->session()->play();
        driver = std::make_unique<Rival>(routes, DrivingStyle{.throttle = throttle}, 1);
        while (game->session()->steps_to_start() > 0) step({});
    }
    void step(Input input) {
        game->advance(1.0 / steps_per_second, std::array{Command{Controller::keyboard, input}}, {});
        race.follow();
    }
    void drive_until(const std::function<bool()>& is_done) {
        for (int left = 120 * steps_per_second; left > 0 && !is_done(); --left) step(driver->drive(round(), 0));
        ASSERT_TRUE(is_done());
    }
    void finish() {
        drive_until([&] { return round().has_ended(); });
    }
    [[nodiscard]] const Round& round() const { return game->session()->round(); }
    [[nodiscard]] const Racer& own() const { return *round().racer(0); }
    [[nodiscard]] RacePanel panel() const { return race.panels().front(); }

    RaceTrack track = [] {
        Track oval = test::oval();
        oval.laps = 2;
        return test::in_hall(oval);
    }();
    std::shared_ptr<Game> game = std::make_shared<Game>(track.venue, VenueScene());
    TrackGame race{track, game};
    RouteBook routes{track.circuit};
    std::unique_ptr<Rival> driver;
};

TEST(LapTimer, SplitsAreAgainstTheBestLapSoFar) {
    const RaceTrack track = test::in_hall(test::oval());
    Round round(track.venue, Mode::Rivals);
    round.add_car(0);
    Racer& racer = *round.racer(0);
    LapTimer timer(2);
    const auto pass_at = [&](int step) {
        ++racer.checkpoints;
        racer.checkpoint_at = step;
        timer.follow(racer);
        return timer.split();
    };
    EXPECT_EQ(pass_at(500), std::nullopt);
    EXPECT_EQ(timer.last_lap(), std::nullopt);
    EXPECT_EQ(pass_at(1000), std::nullopt);
    EXPECT_EQ(pass_at(1400), -100);
    EXPECT_EQ(pass_at(1900), -100);
    EXPECT_EQ(pass_at(2350), 50);
    EXPECT_EQ(pass_at(2850), 50);
    EXPECT_EQ(timer.last_lap(), 950);
    EXPECT_EQ(timer.best_lap(), 900);
    racer.checkpoints = 0;
    timer.follow(racer);
    EXPECT_EQ(timer.best_lap(), std::nullopt);
}

TEST_F(OnAnOval, AGhostsSplitsComeFromItsPosesToWithinAStep) {
    start(Mode::Trial);
    std::vector<int> passed_at;
    while (!round().has_ended()) {
        drive_until([&] { return own().checkpoints > std::ssize(passed_at); });
        passed_at.push_back(own().checkpoint_at);
    }
    const Replay lap = decode_replay(encode(game->take_updates().won_run.value_or(Replay()))).value();
    EXPECT_EQ(record_of(lap).fingerprint, lap_fingerprint(track.venue));
    ASSERT_GT(passed_at.size(), 1);
    for (std::size_t checkpoint = 0; checkpoint < passed_at.size(); ++checkpoint)
        EXPECT_NEAR(ghost_time_to(checkpoint, lap, track.circuit->layout()).value_or(0), passed_at[checkpoint], 1);
}

TEST_F(OnAnOval, ASlowerTrialIsBehindItsGhostAndRestartsAfterOneSecond) {
    start(Mode::Trial);
    drive_until([&] { return own().checkpoints == 1; });
    EXPECT_EQ(panel().split, "");
    finish();
    ASSERT_TRUE(game->offer_ghost(Mode::Trial, encode(game->take_updates().won_run.value_or(Replay()))));
    start(Mode::Trial, {}, 0.7f);
    drive_until([&] { return own().checkpoints == 1; });
    EXPECT_THAT(panel().split, MatchesRegex("\\+[0-9]\\.[0-9]{2}"));
    EXPECT_FALSE(panel().is_ahead);
    ASSERT_TRUE(game->start(Mode::Trial));
    EXPECT_EQ(game->session()->steps_to_start(), steps_per_second);
}

TEST_F(OnAnOval, TheHudHasAPlaceAndAFinalLapCallButNoScoreOrStars) {
    start(Mode::Rivals, {.cars = 4});
    step({});
    EXPECT_EQ(game->hud(0).standing, "4th of 4");
    EXPECT_EQ(game->hud(0).markers.size(), 3);
    EXPECT_EQ(race.dots().size(), 4);
    drive_until([&] { return own().checkpoints == 1; });
    EXPECT_EQ(game->message(0), "");
    EXPECT_EQ(game->hud(0).score, "");
    EXPECT_FALSE(panel().needs_arrow);
    drive_until([&] { return round().laps_done(own()) == 1; });
    EXPECT_EQ(game->message(0), "Final lap!");
    EXPECT_EQ(panel().last_lap, race.clock());
}

TEST_F(OnAnOval, ACarThatTurnsRoundIsToldAndShownTheWay) {
    start(Mode::Trial);
    drive_until([&] { return round().steps_played() > 2 * steps_per_second; });
    EXPECT_EQ(panel().warning, "");
    while (own().car.speed_mps() > 0.5f) step(braking(own().car));
    for (int left = 10 * steps_per_second; left > 0 && panel().warning.empty(); --left)
        step(Input::from_shares(0.2f, -1));
    EXPECT_EQ(panel().warning, "Wrong way");
    EXPECT_TRUE(panel().needs_arrow);
}

TEST_F(OnAnOval, ACarThatPushesAgainstFurnitureIsBlocked) {
    Track barred = test::oval();
    barred.props = {{"barrier", {0, 0, -11}}};
    const RaceTrack blocked = test::in_hall(barred);
    Round alone(blocked.venue, Mode::Trial);
    alone.add_car(0);
    const auto is_blocked_after = [&](int seconds, Input input) {
        for (int left = seconds * steps_per_second; left > 0; --left) alone.step({input});
        return race_panel(alone, {0, 0}, blocked.circuit->layout(), LapTimer(), nullptr).is_blocked;
    };
    EXPECT_TRUE(is_blocked_after(5, Input::from_shares(1, 0)));
    EXPECT_FALSE(is_blocked_after(1, {}));
}

TEST_F(OnAnOval, TheWinnersResultHasTheOthersByDistanceAndStaysAsCarsRollOn) {
    start(Mode::Rivals, {.cars = 3});
    step({});
    EXPECT_NEAR(distance_to_go_m(round(), own(), track.circuit->layout()), 2 * track.circuit->layout().lap_m(),
                TrackLayout::finish_line_m);
    finish();
    const std::vector<Finisher> result(race.finishers().begin(), race.finishers().end());
    ASSERT_EQ(result.size(), 3);
    EXPECT_EQ(result[0].name, "You");
    EXPECT_EQ(result[0].time, time_text(round().steps_played()));
    EXPECT_THAT(result[1].time, MatchesRegex("[0-9]+ m to go"));
    EXPECT_LE(std::stoi(result[1].time), std::stoi(result[2].time));
    // A frame may hold steps from after the finish.
    step({});
    EXPECT_NEAR(distance_to_go_m(round(), *round().racer(result[1].racer), track.circuit->layout()),
                std::stof(result[1].time), 2);
    for (int left = steps_per_second; left > 0; --left) step({});
    EXPECT_EQ(race.finishers()[2].time, result[2].time);
    ASSERT_TRUE(game->start(Mode::Rivals));
    step({});
    EXPECT_TRUE(race.finishers().empty());
}

TEST_F(OnAnOval, ARivalsWinHasItsTimeAndNoFanfare) {
    start(Mode::Rivals, {.cars = 2, .skill = Skill::Hard, .rival_cars = {CarId::Kart}}, 0.6f);
    finish();
    const Finisher& winner = race.finishers().front();
    EXPECT_EQ(winner.name, rival_name(1));
    EXPECT_EQ(winner.car, "Kart");
    EXPECT_THAT(winner.time, MatchesRegex("0:[0-9.]+"));
    EXPECT_EQ(race.finishers().back().place, "2nd");
    EXPECT_FALSE(std::ranges::contains(game->take_updates().cues, Event::Kind::Won, &Cue::kind));
}

TEST_F(OnAnOval, TheMapFillsItsSquareAsSeenFromAbove) {
    EXPECT_NEAR(race.map().point_of({8, 0, 0}).x, 50, 0.5f);
    EXPECT_NEAR(race.map().point_of({8, 0, 28}).y, 94, 3);
    EXPECT_EQ(race.map().point_of({900, 0, -900}), Vec2(100, 0));
    EXPECT_THAT(race.map().lap(), MatchesRegex("M[0-9. ]+(L[0-9. ]+)+"));
}

}  // namespace
}  // namespace yard::rc
