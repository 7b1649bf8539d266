#include <gtest/gtest.h>

#include "games/park/sim/session.h"
#include "support/driving.h"

namespace yard::test {
namespace {

using namespace park;

TEST(Parking, NamesTheFirstThingToFix) {
    const Footprint bay{{0, 0}, 4, 6, 355};
    const auto judge = [&](DVec2 centre, double heading, float speed) {
        return judge_parking({centre, 2, 4, heading}, speed, bay);
    };
    EXPECT_EQ(judge({5, 0}, 0, 0), ParkingStatus::Away);
    EXPECT_EQ(judge({2.5, 0}, 90, 3), ParkingStatus::PartlyInside);
    EXPECT_EQ(judge({0, 0}, 175, 3), ParkingStatus::Crooked);
    EXPECT_EQ(judge({0, 0}, 5.01, 0), ParkingStatus::Crooked);
    EXPECT_EQ(judge({0, 0}, 5, 0.15f), ParkingStatus::Moving);
    EXPECT_EQ(judge({0, 0}, 5, 0.149f), ParkingStatus::InPlace);
}

TEST(Parking, TheEdgeOfTheBayCountsAsInside) {
    EXPECT_EQ(judge_parking({{1, 1}, 2, 4}, 0, {{0, 0}, 4, 6}), ParkingStatus::InPlace);
    EXPECT_EQ(judge_parking({{1.001, 1}, 2, 4}, 0, {{0, 0}, 4, 6}), ParkingStatus::PartlyInside);
}

TEST(Score, IsTheShareOfTimeLeftLessTheImpacts) {
    EXPECT_EQ(score_for(45, 90, 50), 450);
    EXPECT_EQ(score_for(1, 90, 50), 0);
}

TEST(Score, EarnsStarsAtOneAndPastEachThreeHundred) {
    for (const auto [score, stars] : {std::pair{0, 0}, {1, 1}, {300, 1}, {301, 2}, {600, 2}, {601, 3}, {1000, 3}}) {
        EXPECT_EQ(stars_for(score), stars);
    }
}

maps::Map bay_just_ahead(int time_limit_s = 90) {
    maps::Map map = open_ground();
    map.target = {{0, 4}, 4, 10};
    map.time_limit_s = time_limit_s;
    return map;
}

TEST(Attempt, TheClockWaitsForTheCarToMoveAndThenRunsThroughStops) {
    Drive drive(open_ground());
    EXPECT_EQ(drive.hold({.steer = 127}, 100).attempt.score(), 1000);
    EXPECT_EQ(drive.hold(forward, 0.5).hold(brake, 8.5).attempt.score(), 900);
}

TEST(Attempt, ParksAfterOneUnbrokenSecondAndThenFreezes) {
    Drive drive(bay_just_ahead());
    drive.hold(forward, 1).hold(brake, 1.3);
    EXPECT_GT(drive.state().steps_held, 100);
    EXPECT_EQ(drive.hold(forward, 0.1).state().steps_held, 0);
    EXPECT_EQ(drive.hold(brake, 1).state().ending, Ending::None);
    EXPECT_EQ(drive.hold(brake, 0.05).state().ending, Ending::Parked);
    const int score = drive.attempt.score();
    EXPECT_EQ(drive.hold(forward, 5).attempt.score(), score);
    EXPECT_EQ(drive.attempt.stars(), 3);
}

TEST(Attempt, RunningOutOfTimeWinsATieWithTheHold) {
    const auto park_in = [](int limit_s, int steps_crawling) {
        Drive drive(bay_just_ahead(limit_s));
        drive.hold(forward, 1).hold({.pedal = 10}, steps_crawling / 120.0).hold(brake, 2);
        return drive.state();
    };
    int crawl = 0;
    while (crawl < 400 && park_in(4, crawl).steps_left > 0) ++crawl;
    EXPECT_EQ(park_in(4, crawl - 1).ending, Ending::Parked);
    EXPECT_EQ(park_in(4, crawl).steps_held, Attempt::steps_to_park);
    EXPECT_EQ(park_in(4, crawl).ending, Ending::TimedOut);
}

class Sessions : public testing::Test {
protected:
    static Session with_a_cone() {
        maps::Map map = open_ground();
        place(map, "cone", {0, 0, 4});
        return Session(std::make_shared<Course>(map));
    }
    static std::uint64_t hash_of(const Session& played) { return played.attempt().replay().outcome.state_hash; }

    Session session = with_a_cone();
};

TEST_F(Sessions, TheWorldMovesOnlyWhilePlaying) {
    EXPECT_EQ(session.advance(1, forward), 0);
    session.play();
    EXPECT_EQ(session.advance(1, forward), 120);
    session.pause();
    EXPECT_EQ(session.advance(1, forward), 0);
}

TEST_F(Sessions, ASlowFrameCatchesUpButALongGapPauses) {
    session.play();
    EXPECT_EQ(session.advance(2, forward), 240);
    EXPECT_EQ(session.advance(2.01, forward), 0);
    EXPECT_EQ(session.phase(), Phase::Paused);
}

TEST_F(Sessions, EveryFrameRateGivesTheSameRun) {
    session.play();
    session.advance(2, forward_right);
    for (const int hertz : {30, 60, 144, 240}) {
        Session other = with_a_cone();
        other.play();
        for (int frame = 0; frame < 2 * hertz; ++frame) other.advance(1.0 / hertz, forward_right);
        EXPECT_EQ(hash_of(other), hash_of(session)) << hertz;
    }
}

TEST_F(Sessions, MotionBetweenStepsIsDrawnEvenly) {
    session.play();
    session.advance(2, reverse);
    for (int frame = 0; frame < 20; ++frame) {
        const float before = session.car_pose().position.z;
        session.advance(1.0 / 144, reverse);
        EXPECT_NEAR(before - session.car_pose().position.z, 3.0 / 144, 1e-4);
    }
}

TEST_F(Sessions, RestartRestoresEverythingAndPlaysAtOnce) {
    const std::uint64_t fresh = hash_of(session);
    session.play();
    session.advance(2, forward);
    const std::uint64_t first_run = hash_of(session);
    ASSERT_EQ(session.attempt().state().impacts, 1);
    session.pause();
    session.restart();
    EXPECT_EQ(hash_of(session), fresh);
    session.advance(2, forward);
    EXPECT_EQ(hash_of(session), first_run);
}

}  // namespace
}  // namespace yard::test
