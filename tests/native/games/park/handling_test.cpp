#include <gtest/gtest.h>

#include "support/driving.h"

namespace yard::test {
namespace {

using namespace park;

Motion after(Motion motion, Input input, double seconds) {
    for (long step = std::lround(seconds * steps_per_second); step > 0; --step) motion = next_motion(motion, input);
    return motion;
}

TEST(Handling, AcceleratesEvenlyToItsTopSpeedEitherWay) {
    EXPECT_NEAR(after({}, forward, 1).speed_mps, 3.8, 1e-4);
    EXPECT_NEAR(after({}, reverse, 0.5).speed_mps, -1.9, 1e-4);
    EXPECT_EQ(after({}, forward, 3).speed_mps, 6);
    EXPECT_EQ(after({}, reverse, 3).speed_mps, -3);
}

TEST(Handling, TheOpposingPedalBrakesBeforeItReverses) {
    EXPECT_NEAR(after({.speed_mps = 2}, reverse, 0.1).speed_mps, 1, 1e-4);
    EXPECT_NEAR(after({.speed_mps = 2}, reverse, 0.7).speed_mps, -1.9, 0.05);
}

TEST(Handling, BrakingAndCoastingEndAtZero) {
    EXPECT_NEAR(after({.speed_mps = 3}, coast, 1).speed_mps, 1.1, 1e-4);
    EXPECT_EQ(after({.speed_mps = -3}, coast, 2).speed_mps, 0);
    EXPECT_EQ(after({.speed_mps = 6}, {.pedal = 127, .brake = true}, 1).speed_mps, 0);
}

TEST(Handling, HalfATriggerHoldsHalfTheSpeed) {
    EXPECT_NEAR(after({.speed_mps = 6}, input_from({.forward = 0.5f}), 3).speed_mps, 3, 0.03);
}

TEST(Handling, BothPedalsCountAsNone) { EXPECT_EQ(input_from({.forward = 1, .backward = 1}), coast); }

TEST(Handling, SteeringAndSlipCloseExponentially) {
    const Motion motion = after({.slip_mps = 1}, {.steer = 127}, 0.125);
    EXPECT_NEAR(motion.steering, radians(35) * (1 - std::exp(-1)), 1e-4);
    EXPECT_NEAR(motion.slip_mps, std::exp(-2), 1e-4);
}

TEST(Handling, SteeringAloneNeverMovesTheCar) {
    Drive drive(open_ground());
    drive.hold({.steer = -127}, 3);
    EXPECT_EQ(drive.position(), Vec3(0));
    EXPECT_EQ(drive.heading(), 0);
}

TEST(Handling, RightLockTurnsClockwiseGoingForwardAndAnticlockwiseInReverse) {
    EXPECT_LT(Drive(open_ground()).hold(forward_right, 1).heading(), -20);
    EXPECT_GT(Drive(open_ground()).hold(reverse_right, 1).heading(), 20);
}

TEST(Handling, EveryVehicleTurnsAboutItsRearAxle) {
    for (const maps::Asset& vehicle : maps::catalogue()) {
        if (!vehicle.drive) continue;
        maps::Map map = open_ground();
        map.chosen_vehicle = &vehicle;
        Drive drive(map);
        const float radius = vehicle.drive->wheelbase_m / std::tan(radians(35));
        const Vec3 axle(0, 0, -vehicle.drive->wheelbase_m / 2);
        drive.hold({.steer = 127}, 2);
        for (int sample = 0; sample < 8; ++sample) {
            const Vec3 now = drive.hold(forward_right, 0.5).attempt.world().car_pose().to_world(axle);
            EXPECT_NEAR(glm::distance(now, axle - x_axis * radius), radius, 0.06) << vehicle.id;
        }
    }
}

TEST(Handling, TheCarKeepsItsHeightBeyondTheEdgeOfTheGround) {
    maps::Map map = open_ground();
    map.spawn_position = {0, 1.5, 95};
    Drive drive(map);
    EXPECT_NEAR(drive.hold(forward, 5).position().y, 1.5, 1e-5);
    EXPECT_GT(drive.position().z, 115);
}

TEST(Controls, TheMouseHasADeadZoneAndNeedsNoMoreTravelOnAWideScreen) {
    EXPECT_EQ(mouse_steering(19, 1440), 0);
    EXPECT_NEAR(mouse_steering(-129.6f, 1440), -0.5, 1e-5);
    EXPECT_EQ(mouse_steering(240, 4000), 1);
    EXPECT_EQ(mouse_steering(150, 300), 1);
}

TEST(Controls, AReplayCannotAskForMoreThanFullLock) {
    EXPECT_EQ(Input::unpacked(0xffff8080), (Input{-127, -127, true, true}));
    EXPECT_EQ(Input::unpacked(Input{-5, 9}.packed()), (Input{-5, 9}));
}

TEST(Controls, OnlyTheModesOwnDeviceSteersAndAPadAddsToIt) {
    const auto steer_of = [](const Controls& controls) { return input_from(controls).steer; };
    EXPECT_EQ(steer_of({.buttons = 1, .mouse = -1, .slider = -1}), 127);
    EXPECT_EQ(steer_of({.buttons = 1, .mouse = -1, .slider = 1, .is_precise = true}), -127);
    EXPECT_EQ(steer_of({.buttons = 1, .mouse = 1, .slider = -1, .is_precise = true, .uses_touch = true}), -127);
    EXPECT_EQ(steer_of({.buttons = 1, .pad = -1}), 0);
    EXPECT_EQ(steer_of({.pad = 1, .mouse = 1, .is_precise = true}), 127);
}

}  // namespace
}  // namespace yard::test
