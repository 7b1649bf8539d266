#include "games/rc/sim/records.h"
#include "games/rc/sim/runs.h"
#include "games/rc/test_floor.h"
#include "games/rc/view/hud.h"
#include "games/rc/view/round_result.h"

namespace yard::rc {
namespace {

using enum Event::Kind;
using testing::ElementsAre;

/// Eight checkpoints along +Z, and 130 prizes along +X.
Venue course() {
    Venue venue = bare_floor();
    for (int star = 1; star <= 8; ++star) venue.checkpoints.emplace_back(0, 1, 20 * star);
    for (int prize = 0; prize < 130; ++prize) venue.prizes.emplace_back(10 + 2 * prize, 0.3f, 0);
    return venue;
}

void lap(Drive& drive, std::size_t player = 0) {
    for (const Vec3 star : drive.venue.checkpoints) drive.visit(star, player);
}

void collect(Drive& drive, std::size_t first, std::size_t count, std::size_t player = 0) {
    for (const Vec3 prize : std::span(drive.venue.prizes).subspan(first, count)) drive.visit(prize, player);
}

TEST(RcRounds, FreeDrivingHasNoClockStarsOrPrizesAndNeverEnds) {
    Drive drive(course());
    lap(drive);
    collect(drive, 0, 40);
    drive.hold(coast, 400);
    EXPECT_FALSE(drive.round.has_ended());
    EXPECT_EQ(drive.count(Checkpoint) + drive.count(Prize) + drive.count(Alarm), 0);
    EXPECT_EQ(clock_of(drive.round), "");
}

TEST(RcRounds, TheClockRunsOutAfterNineAlarmsAndTheCarThenBrakesWhateverIsPressed) {
    Drive drive(course(), Mode::Clock);
    EXPECT_EQ(clock_of(drive.round), "0:20");
    drive.hold(steering(throttle, 127), 19.99f);
    EXPECT_FALSE(drive.round.has_ended());
    drive.hold(throttle, 4);
    EXPECT_EQ(drive.count(Alarm), 9);
    EXPECT_EQ(drive.count(Lost), 1);
    EXPECT_EQ(clock_of(drive.round), "0:00");
    EXPECT_LT(drive.car().speed_mps(), 0.05);
}

TEST(RcRounds, StarsCountWithinThreeMetresAndOnlyInOrder) {
    Drive drive(course(), Mode::Clock);
    drive.visit({0, 0, 40});
    drive.visit({0, 0, 17});
    EXPECT_EQ(drive.racer().checkpoints, 0);
    drive.visit({0, 0, 17.3f});
    EXPECT_EQ(clock_of(drive.round), "0:30");
    EXPECT_EQ(drive.round.next_checkpoint(drive.racer()), Vec3(0, 1, 40));
    EXPECT_EQ(message_for(drive.events.back(), drive.round, 0), "Star 1 of 8 +10 s");
}

TEST(RcRounds, TwoLapsBeatTheClockAndItStops) {
    Drive drive(course(), Mode::Clock);
    lap(drive);
    EXPECT_FALSE(drive.round.has_ended());
    lap(drive);
    EXPECT_EQ(drive.round.winner(), 0);
    const int left = drive.round.steps_left();
    drive.hold(coast, 1);
    EXPECT_EQ(drive.round.steps_left(), left);
}

TEST(RcRounds, APrizeIsTakenWithinAMetreAndOnlyOnceAndThirtyWinTheHunt) {
    Drive drive(course(), Mode::Treasure);
    drive.visit({10, 0, 1.1f});
    EXPECT_EQ(drive.racer().score, 0);
    collect(drive, 0, 29);
    collect(drive, 0, 29);
    EXPECT_EQ(drive.racer().score, 2900);
    collect(drive, 29, 1);
    EXPECT_EQ(drive.count(Won), 1);
}

TEST(RcRounds, StuntsScoreEverywhereButInTheTreasureHunt) {
    for (const Mode mode : {Mode::Free, Mode::Clock, Mode::Stunts, Mode::Treasure, Mode::Finale}) {
        Drive drive(course(), mode);
        drive.car().place({{0, 6.1f, 0}});
        drive.hold(coast, 3);
        EXPECT_EQ(drive.racer().score > 60, mode != Mode::Treasure);
    }
}

TEST(RcRounds, TheFinaleNeedsBothItsLapAndItsPointsAndPaysForOneLapOnly) {
    Drive lapping(course(), Mode::Finale);
    lap(lapping);
    lap(lapping);
    EXPECT_EQ(lapping.racer().score, 4000);
    EXPECT_EQ(clock_of(lapping.round), "5:16");
    collect(lapping, 0, 109);
    EXPECT_FALSE(lapping.round.has_ended());
    collect(lapping, 109, 1);
    EXPECT_EQ(lapping.round.winner(), 0);

    Drive scoring(course(), Mode::Finale);
    scoring.racer().score = 20'000;
    scoring.hold(coast, 1);
    EXPECT_FALSE(scoring.round.has_ended());
}

TEST(RcRounds, ALossSaysHowFarThePlayerGotAndGivesNoTime) {
    const auto figures_of = [](Mode mode) {
        Drive drive(course(), mode);
        for (const float z : {20.0f, 40.0f, 60.0f}) drive.visit({0, 0, z});
        collect(drive, 0, 12);
        while (!drive.round.has_ended()) drive.step({});
        Records records;
        records.offer(mode, {90'000, 0});
        const RoundResult result = result_of(drive.round, records);
        EXPECT_FALSE(result.is_won || result.is_new_best);
        return result.figures;
    };
    EXPECT_THAT(figures_of(Mode::Clock), ElementsAre(Figure{"Stars", "3 of 16"}, Figure{"Score", "0"}));
    EXPECT_THAT(figures_of(Mode::Stunts), ElementsAre(Figure{"Score", "0 of 2,500"}));
    EXPECT_THAT(figures_of(Mode::Treasure),
                ElementsAre(Figure{"Prizes", "12 of 30"}, Figure{"Score", "1,200 of 3,000"}));
    EXPECT_THAT(figures_of(Mode::Finale), ElementsAre(Figure{"Stars", "3 of 8"}, Figure{"Score", "2,700 of 15,000"}));
}

TEST(RcContests, ARaceRanksByStarsAndThenByTheGapToTheNextAndTheFirstHomeWins) {
    Drive drive(course(), Mode::Race);
    drive.round.add_car(1);
    drive.round.add_car(2);
    drive.visit({0, 0, 20}, 2);
    drive.visit({0, 0, -50}, 2);
    drive.visit({0, 0, 10}, 1);
    EXPECT_EQ(drive.round.place_of(2), 1);
    EXPECT_EQ(drive.round.place_of(1), 2);
    EXPECT_EQ(drive.round.place_of(0), 3);
    lap(drive, 1);
    lap(drive, 1);
    EXPECT_EQ(result_of(drive.round, {}).heading, "P2 wins!");
}

TEST(RcContests, AHuntGoesToTheMostPrizesOrIsADraw) {
    for (const std::size_t second_players : {2, 3}) {
        Drive drive(course(), Mode::Hunt);
        drive.round.add_car(1);
        collect(drive, 0, 2);
        collect(drive, 10, second_players, 1);
        drive.hold(coast, 120);
        EXPECT_EQ(result_of(drive.round, {}).heading, second_players == 3 ? "P2 wins!" : "A draw");
    }
}

TEST(RcContests, AHuntEndsEarlyWhenNoPrizeIsLeftAndWaitsWhileNobodyIsThere) {
    Drive drive(course(), Mode::Hunt);
    drive.round.remove_car(0);
    drive.hold(coast, 130);
    drive.round.add_car(0);
    EXPECT_EQ(clock_of(drive.round), "2:00");
    collect(drive, 0, 130);
    EXPECT_EQ(drive.round.winner(), 0);
}

TEST(RcRounds, CarsCollideAndOneCanLeaveInTheMiddleOfIt) {
    Drive drive(bare_floor(), Mode::Together);
    drive.round.add_car(1);
    drive.visit({0, 0, 3}, 1);
    drive.hold_until(throttle, [&] { return drive.car(1).speed_mps() > 1; });
    drive.round.remove_car(1);
    drive.hold(throttle, 2);
    EXPECT_GT(drive.position().z, 10);
    EXPECT_EQ(drive.round.world().physics().body_count(), 2);
}

TEST(RcRounds, ANewcomerIsNeverPutInsideAnotherCar) {
    Drive drive(bare_floor(), Mode::Together);
    drive.visit({1, 0, 0});
    drive.round.add_car(1);
    EXPECT_GT(glm::distance(drive.position(0), drive.position(1)), 0.9);
}

TEST(RcRecords, EachWinOpensTheNextChallengeAndOnlyAQuickerOneIsKept) {
    Records records;
    for (const Mode mode : {Mode::Free, Mode::Clock, Mode::Together, Mode::Race, Mode::Hunt})
        EXPECT_TRUE(records.is_open(mode));
    EXPECT_FALSE(records.is_open(Mode::Stunts));
    EXPECT_EQ(records.offer(Mode::Clock, {9000, 10}), RecordChange::First);
    EXPECT_TRUE(records.is_open(Mode::Stunts));
    EXPECT_FALSE(records.is_open(Mode::Treasure));
    EXPECT_EQ(records.offer(Mode::Clock, {9001, 500}), RecordChange::None);
    EXPECT_EQ(records.offer(Mode::Clock, {0, 0}), RecordChange::None);
    EXPECT_EQ(records.offer(Mode::Race, {100, 0}), RecordChange::None);
    EXPECT_EQ(records.offer(Mode::Clock, {8999, 0}), RecordChange::Improved);
}

}  // namespace
}  // namespace yard::rc
