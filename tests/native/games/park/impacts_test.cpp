#include <gtest/gtest.h>

#include "support/driving.h"

namespace yard::test {
namespace {

maps::Map with(std::string_view asset, DVec3 position, double heading_degrees = 0) {
    maps::Map map = open_ground();
    place(map, asset, position, heading_degrees);
    return map;
}

maps::Map with_block(DVec3 centre, DVec3 size, bool solid = true, bool support = false) {
    maps::Map map = open_ground();
    add_block(map, centre, size, solid, support);
    return map;
}

TEST(Impacts, AWallStopsTheCarWithoutABounceAndCostsOnceHoweverLongItIsPushed) {
    Drive drive(with_block({0, 0.5, 12.6}, {20, 1, 1}));
    drive.hold(forward, 5);
    EXPECT_NEAR(drive.position().z, 10, 0.01);
    EXPECT_NEAR(drive.hold(coast, 2).position().z, 10, 0.01);
    EXPECT_EQ(drive.hold(forward, 1).state().impacts, 1);
    EXPECT_EQ(drive.state().impact_points, 25);
}

TEST(Impacts, TheSameObstacleCostsAgainOnlyAfterAThirdOfASecondApart) {
    Drive drive(with_block({0, 0.5, 3.6}, {20, 1, 1}));
    EXPECT_EQ(drive.hold(forward, 2).hold(reverse, 0.08).hold(forward, 1).state().impacts, 1);
    EXPECT_EQ(drive.hold(reverse, 0.4).hold(forward, 2).state().impacts, 2);
}

TEST(Impacts, ScrapingAlongAWallIsOneImpactAndTheCarSlidesOn) {
    maps::Map map = with_block({2.5, 0.5, 0}, {1, 1, 150});
    map.spawn_heading_degrees = 12;
    Drive drive(map);
    EXPECT_EQ(drive.hold({.steer = -20, .pedal = 127}, 8).state().impacts, 1);
    EXPECT_GT(drive.position().z, 25);
}

TEST(Impacts, TheCarSlidesPastTheJointsOfARowOfRailsAndPaysForEach) {
    maps::Map map = open_ground();
    for (int tile = 0; tile < 12; ++tile) place(map, "barrierStraight", {0, 0, 5 * tile});
    Drive drive(map);
    drive.hold(forward, 1);
    for (int check = 0; check < 16; ++check) EXPECT_GT(drive.hold({.steer = 15, .pedal = 127}, 0.5).speed(), 3);
    EXPECT_GT(drive.state().impacts, 5);
}

TEST(Impacts, AnObstacleOfSeveralPartsIsOne) {
    // The car meets the back and one side of the enclosure at once.
    Drive drive(with("fence2x2", {0, 0, 6}, 0));
    drive.hold(forward, 1.2).hold(forward_right, 4);
    EXPECT_EQ(drive.state().impacts, 1);
}

TEST(Impacts, AFreeImpactIsStillCounted) {
    maps::Map map = with("dumpster", {0, 0, 5});
    map.hard_penalty = 0;
    Drive drive(map);
    EXPECT_EQ(drive.hold(forward, 2).state().impacts, 1);
    EXPECT_EQ(drive.state().impact_points, 0);
}

TEST(Impacts, OnlyWhatOverlapsTheCarsHeightTouchesIt) {
    const auto is_stopped_by = [](double bottom, double top) {
        Drive drive(with_block({0, (bottom + top) / 2, 10}, {9, top - bottom, 1}));
        const bool is_stopped = drive.hold(forward, 4).position().z < 7.5f;
        EXPECT_EQ(drive.state().impacts, is_stopped ? 1 : 0);
        return is_stopped;
    };
    EXPECT_FALSE(is_stopped_by(-1, 0));
    EXPECT_TRUE(is_stopped_by(0, 0.02));
    EXPECT_TRUE(is_stopped_by(0, 0.2));
    EXPECT_TRUE(is_stopped_by(2.12, 3));
    EXPECT_FALSE(is_stopped_by(2.15, 3));
}

TEST(Impacts, ARaisedFloorIsInTheWayButFree) {
    Drive drive(with_block({0, 0.5, 10}, {9, 1, 1}, true, true));
    EXPECT_LT(drive.hold(forward, 4).position().z, 7.5);
    EXPECT_EQ(drive.state().impacts, 0);
}

TEST(Impacts, StartingAgainstSomethingIsFree) {
    Drive drive(with_block({0, 0.5, -2.59}, {9, 1, 1}));
    EXPECT_EQ(drive.hold(coast, 1).hold(forward, 1).state().impacts, 0);
}

TEST(Props, AConeHitAtSpeedCostsOnceTopplesAndSettles) {
    Drive drive(with("cone", {0.5, 0, 10}));
    drive.hold(forward, 4).hold(brake, 6);
    EXPECT_EQ(drive.state().impacts, 1);
    EXPECT_EQ(drive.state().impact_points, 10);
    const Pose cone = drive.attempt.world().prop_pose(0);
    EXPECT_LT((cone.rotation * y_axis).y, 0.3);
    EXPECT_NEAR(cone.position.y, 0.27, 0.1);
    EXPECT_EQ(drive.hold(brake, 1).attempt.world().prop_pose(0).position, cone.position);
}

TEST(Props, ABoxNudgedSlowlySlidesAndOneThatItPushesIsFree) {
    maps::Map map = with("box", {0, 0, 3});
    place(map, "box", {0, 0, 4.2});
    Drive drive(map);
    drive.hold({.pedal = 12}, 6);
    EXPECT_GT(drive.attempt.world().prop_pose(1).position.z, 5);
    EXPECT_GT((drive.attempt.world().prop_pose(0).rotation * y_axis).y, 0.99);
    EXPECT_EQ(drive.state().impacts, 1);
}

TEST(Props, APropInTheAirFallsToTheFloor) {
    EXPECT_NEAR(Drive(with("box", {9, 2, 0})).hold(coast, 3).attempt.world().prop_pose(0).position.y, 0, 0.01);
}

TEST(Openings, TheCarPassesBetweenRailsAndUnderArms) {
    for (const maps::Map& map :
         {with("barrierStraight", {0, 0, 8}), with("fenceLow", {0, 0, 8}), with("barrierCrossroad", {0, 0, 8}),
          with("barrierDrivewayDouble", {0, 0, 8}), with("barrierRoundabout", {0, 0, 10}),
          with("highwaySign", {0, 0, 8}, 90), with("hangingTrafficLight", {1.7, 0, 8}, 90),
          with("streetlightSquare", {1, 0, 8}, 90)}) {
        Drive drive(map);
        EXPECT_GT(drive.hold(forward, 5).position().z, 25) << map.objects[0].asset->id;
        EXPECT_EQ(drive.state().impacts, 0) << map.objects[0].asset->id;
    }
}

TEST(Assets, EachCostsItsOwnPenaltyOrNothingIfItIsScenery) {
    for (const maps::Asset& asset : maps::catalogue()) {
        if (asset.category == maps::Category::Roads) continue;
        const std::vector<maps::Collider> parts = maps::colliders_of(asset);
        const Vec3 aim = parts.empty() ? Vec3(0) : parts.front().centre;
        Drive drive(with(asset.id, {-aim.x, 0, 12}));
        while (drive.state().impacts == 0 && drive.attempt.steps_taken() < 600) drive.attempt.step(forward);
        const int penalty = asset.body == maps::Body::Dynamic ? 10 : 25;
        EXPECT_EQ(drive.state().impact_points, asset.body == maps::Body::None ? 0 : penalty) << asset.id;
    }
}

}  // namespace
}  // namespace yard::test
