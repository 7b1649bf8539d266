#include "engine/core/random.h"
#include "games/rc/sim/shop/fixtures.h"
#include "games/rc/sim/shop/toy_track.h"
#include "games/rc/test_floor.h"

namespace yard::rc {
namespace {

using enum Event::Kind;

Venue ramp_ahead(Surface surface = Surface::Plain) {
    return floor_with(Fixture{Fixture::Kind::Wedge, {4, 2, 5}, {{0, 0, 30}}, 0, surface}.solids());
}

void take_off(Drive& drive) {
    drive.hold_until(throttle, [&] { return drive.position().z > 33; });
    ASSERT_TRUE(drive.car().is_flying());
}

TEST(RcHandling, ItPullsAwayAtFourAndTopsOutAtTenAndAHalf) {
    Drive drive;
    drive.hold(throttle, 1);
    EXPECT_NEAR(drive.car().forward_mps(), 4, 0.1);
    drive.hold(throttle, 5);
    EXPECT_NEAR(drive.car().forward_mps(), 10.5, 0.05);
    EXPECT_NEAR(drive.position().x, 0, 0.05);
}

TEST(RcHandling, TheBrakeSlowsItHarderThanTheMotorPullsAndThenReversesIt) {
    Drive drive;
    drive.hold(throttle, 6);
    drive.hold(reverse, 1);
    EXPECT_NEAR(drive.car().forward_mps(), 10.5 - 1.6 * 4, 0.15);
    drive.hold(reverse, 6);
    EXPECT_NEAR(drive.car().forward_mps(), -6.7, 0.05);
}

TEST(RcHandling, HalfTheTriggerGivesHalfTheSpeed) {
    Drive drive;
    drive.hold(Input::from_shares(0.5f, 0), 6);
    EXPECT_NEAR(drive.car().forward_mps(), 5.25, 0.1);
}

TEST(RcHandling, TheSteeringTakesATenthOfASecondEachWay) {
    Drive drive;
    drive.hold(steering(coast, 127), 0.05f);
    EXPECT_NEAR(drive.car().actuators().steering, 0.5, 0.01);
    drive.hold(steering(coast, 127), 0.05f);
    EXPECT_NEAR(drive.car().actuators().steering, 1, 0.01);
    drive.hold(coast, 0.1f);
    EXPECT_NEAR(drive.car().actuators().steering, 0, 0.01);
}

TEST(RcHandling, FullLockAtTopSpeedTurnsRightWithoutASkid) {
    Drive drive;
    drive.hold(throttle, 5);
    drive.hold(steering(throttle, 127), 0.7f);
    EXPECT_NEAR(drive.heading(), -pi / 2, 0.2);
    EXPECT_FALSE(drive.car().is_skidding());
}

TEST(RcHandling, ATapOfTheHandbrakeStartsADriftThatLastsUntilTheSteeringIsLetGo) {
    Drive drive;
    drive.hold(throttle, 5);
    drive.hold(steering(throttle, 127, true), 0.25f);
    drive.hold(steering(throttle, 127), 1.5f);
    EXPECT_TRUE(drive.car().is_skidding());
    EXPECT_GT(drive.car().speed_mps(), 7);
    drive.hold(throttle, 0.5f);
    EXPECT_FALSE(drive.car().is_skidding());
}

TEST(RcHandling, TheHandbrakeStopsIt) {
    Drive drive;
    drive.hold(throttle, 2);
    drive.hold({.brake = true}, 3.5f);
    EXPECT_LT(drive.car().speed_mps(), 0.05);
}

TEST(RcHandling, NoDrivingOnALevelFloorTipsIt) {
    Drive drive;
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const Input pedal = random.below(5) == 0 ? reverse : throttle;
        const int steer = 127 * (static_cast<int>(random.below(3)) - 1);
        const bool handbrake = random.below(4) == 0;
        drive.hold(steering(pedal, steer, handbrake), random.between(0.05f, 0.6f));
        ASSERT_GT(drive.car().up().y, 0.95) << "trial " << trial;
    }
}

TEST(RcHandling, ItFallsAtThreeAndHasNoDriveOrGripInTheAir) {
    Drive drive;
    drive.car().place({{0, 10, 0}});
    drive.hold(steering(throttle, 127), 1);
    EXPECT_LT(glm::distance(drive.car().velocity().linear, {0, -3, 0}), 0.001);
    EXPECT_LT(drive.heading(), -1);
}

TEST(RcHandling, AHardLandingUsesAllTheSpringsAndTheyPushItBackUp) {
    Drive drive;
    drive.car().place({{0, 12, 0}});
    drive.hold_until(coast, [&] { return drive.count(Landing) > 0; });
    drive.hold(coast, 0.02f);
    EXPECT_LT(drive.car().wheels()[0].drop_m.value_or(1), 0.01);
    drive.hold(coast, 2);
    EXPECT_NEAR(drive.position().y, chassis::ride_height_m, 0.002);
    EXPECT_EQ(drive.count(Crash) + drive.count(Recovered), 0);
}

TEST(RcHandling, EachWheelRidesAKerbByItself) {
    Drive drive(floor_with({{{1, 0.06f, 1}, {{0.55f, 0, 0.6f}}}}));
    drive.hold(coast, 0.05f);
    const Wheels& wheels = drive.car().wheels();
    EXPECT_LT(wheels[0].drop_m.value_or(1) + 0.015f, wheels[1].drop_m.value_or(0));
    drive.hold(throttle, 1.5f);
    EXPECT_GT(drive.car().forward_mps(), 5);
}

TEST(RcHandling, LeftOnASlopeItStaysThere) {
    Drive drive(ramp_ahead());
    drive.car().place({{0, 1.12f, 30}, rotation_about(x_axis, -0.38f)});
    drive.hold({.brake = true}, 2);
    const Vec3 parked = drive.position();
    drive.hold(coast, 5);
    EXPECT_LT(glm::distance(drive.position(), parked), 0.02);
}

TEST(RcHandling, AWallAtAnyAngleNeverSpinsItFasterThanEightOrLetsItThrough) {
    for (const float degrees : {0, 15, 40, 70}) {
        Drive drive(floor_with({{{60, 4, 0.2f}, {{0, 2, 25}, facing(radians(degrees))}}}));
        drive.hold_until(throttle, [&] { return drive.count(Crash) > 0; });
        EXPECT_LE(glm::length(drive.car().velocity().angular), 8.001) << degrees;
        drive.hold(throttle, 1);
        EXPECT_LT(drive.venue.solids[1].pose.to_local(drive.position()).z, 0) << degrees;
    }
}

TEST(RcFlight, LeftAloneItLandsOnItsWheelsAndPointingItsWay) {
    for (const Surface surface : {Surface::Plain, Surface::Flipping, Surface::Rolling}) {
        Drive drive(ramp_ahead(surface));
        take_off(drive);
        drive.hold_until(throttle, [&] { return !drive.car().is_flying(); });
        drive.hold(throttle, 0.5f);
        EXPECT_GT(drive.car().up().y, 0.98);
        EXPECT_GT(drive.car().forward_mps(), 9);
        ASSERT_EQ(drive.count(Stunt), 1);
        const std::string name = std::ranges::find(drive.events, Stunt, &Event::kind)->name;
        EXPECT_EQ(name.contains("lip"), surface == Surface::Flipping) << name;
        EXPECT_EQ(name.contains("roll"), surface == Surface::Rolling) << name;
    }
}

TEST(RcFlight, TheHandbrakeFlipsItAndLettingGoInTimeSavesTheLanding) {
    for (const int steer : {0, 127}) {
        Drive drive(ramp_ahead());
        take_off(drive);
        drive.hold(steering(throttle, steer, true), 2);
        drive.hold(throttle, 2);
        EXPECT_GT(drive.car().up().y, 0.98);
        EXPECT_GT(drive.racer().score, 350);
    }
}

TEST(RcFlight, DrivenStraightItGoesRoundALoop) {
    ToyTrack track{{Pose{{0, 0.01f, 20}}}, 2.6f};
    Drive drive(floor_with(track.straight(3).loop(3.4f, 3.3f).straight(3).solids()));
    drive.hold_until(throttle, [&] { return drive.car().up().y < -0.99f; });
    EXPECT_EQ(drive.car().wheels_on_ground(), 4);
    drive.hold(throttle, 2);
    EXPECT_NEAR(drive.position().x, 3.3, 0.5);
    EXPECT_GT(drive.car().forward_mps(), 10);
}

TEST(RcFlight, ATrampolineThrowsItUp) {
    Drive drive(floor_with(Fixture{Fixture::Kind::Trampoline, {4, 0.03f, 4}, {{0, 0, 5}}}.solids()));
    drive.hold(throttle, 3);
    EXPECT_EQ(drive.count(Bounce), 1);
    EXPECT_GT(drive.position().y, 4);
}

TEST(RcStunts, AJumpPaysForTurningPastOneRadianAndForAirPastHalfASecond) {
    EXPECT_EQ((Jump{.turned_in_all = 0.9f, .steps = 60}.points()), 0);
    EXPECT_EQ((Jump{.turned_in_all = 1.5f, .steps = 60}.points()), 30);
    EXPECT_EQ((Jump{.turned_in_all = 6.3f, .steps = 300}.points()), 226);
}

TEST(RcRecovery, ACarOnItsRoofSideOrNoseIsRightedAfterFourSecondsAndKeepsItsHeading) {
    for (const Quat upset :
         {rotation_about(z_axis, pi), rotation_about(z_axis, pi / 2), rotation_about(x_axis, pi / 2)}) {
        Drive drive;
        Pose pose{{0, 0, 0}, facing(1) * upset};
        const Vec3 lowest = glm::abs(upset * chassis::body_size) / 2.0f - upset * chassis::body_centre;
        pose.position.y = lowest.y;
        drive.car().place(pose);
        drive.hold(throttle, 3.9f);
        ASSERT_EQ(drive.count(Recovered), 0);
        drive.hold_until(coast, [&] { return drive.count(Recovered) > 0; });
        EXPECT_LT(drive.round.steps_played(), 4.2 * steps_per_second);
        EXPECT_NEAR(drive.position().y, lowest.y + 0.2, 0.02);
        drive.hold(coast, 1);
        EXPECT_NEAR(drive.heading(), 1, 0.05);
        EXPECT_EQ(drive.car().wheels_on_ground(), 4);
        EXPECT_EQ(drive.racer().score, 0);
    }
}

TEST(RcRecovery, ACarThatLandsOnItsRoofStaysThereUntilItIsRecovered) {
    Drive drive;
    drive.car().place({{0, 0.105f, 0}, rotation_about(z_axis, 3)});
    drive.hold_until(coast, [&] { return drive.racer().recovery.is_stranded(); });
    drive.hold(coast, 3);
    EXPECT_LT(drive.car().up().y, -0.9);
    drive.hold(coast, 1.5f);
    EXPECT_EQ(drive.count(Recovered), 1);
}

TEST(RcRecovery, AskingWorksAtOnceButOnlyWhenSlowAndOncePerPress) {
    Drive drive;
    drive.hold({.recover = true}, 1);
    EXPECT_EQ(drive.count(Recovered), 1);
    drive.hold(throttle, 1);
    drive.hold({.recover = true}, 0.1f);
    EXPECT_EQ(drive.count(Recovered), 1);
}

TEST(RcRecovery, ACarThatIsUnderTheFloorIsPutOverIt) {
    Drive drive(floor_with({{{4, 2, 4}, {{20, 1, 0}}}}));
    drive.car().place({{20, -2.5f, 0}});
    drive.step({});
    EXPECT_LT(glm::distance(drive.position(), {20, 2.3f, 0}), 0.01);
}

TEST(RcRecovery, ACarThatFallsDownAHoleGoesBackAlongItsWayAndDisturbsNoOther) {
    Venue venue = bare_floor();
    venue.solids[0].size.z = 60;
    Drive drive(venue);
    drive.round.add_car(1);
    drive.hold_until(throttle, [&] { return drive.count(Recovered) > 0; });
    EXPECT_THAT(drive.position().z, testing::AllOf(testing::Gt(15), testing::Lt(27)));
    drive.hold(coast, 2);
    EXPECT_EQ(drive.count(Recovered), 1);
    EXPECT_EQ(drive.racer().score, 0);
    EXPECT_LT(glm::distance(on_ground(drive.position(1)), {1, 0}), 0.001);
}

TEST(RcRecovery, ACarThatIsPerchedOnItsBellyGetsAwayByItself) {
    Drive drive(floor_with({{{0.12f, 0.5f, 0.25f}, {{20, 0.25f, 0}}}}));
    drive.car().place({{20, 0.52f, 0}});
    drive.hold(coast, 10);
    EXPECT_EQ(drive.car().wheels_on_ground(), 4);
}

}  // namespace
}  // namespace yard::rc
