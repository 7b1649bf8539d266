#include <set>

#include <gtest/gtest.h>

#include "games/park/shown.h"
#include "games/park/view/dashboard.h"

namespace yard::test {
namespace {

using namespace park;

TEST(Camera, OpensMidwayThenSettlesJustAheadOfTheCar) {
    maps::Map map = open_ground();
    map.target.centre = {10, 10};
    Shown shown(map);
    EXPECT_LT(glm::distance(shown.camera().target, Vec3(5, 0, 5)), 1e-4);
    EXPECT_FLOAT_EQ(shown.camera().half_height_m, 20.5f);
    EXPECT_NEAR(shown.hold(coast, 0.25).camera().half_height_m, 12.5 + 8 * std::exp(-1), 1e-3);
    EXPECT_LT(glm::distance(shown.hold(coast, 4).camera().target, Vec3(0, 0, 1.5f)), 1e-3);
    shown.display.aspect = 0.5f;
    EXPECT_NEAR(shown.hold(coast, 0.02).camera().half_height_m, 12.5 * 2.6, 1e-3);
}

TEST(Camera, OpensOnBothCarAndTargetHoweverFarApartAndClearOfAPanel) {
    maps::Map map = open_ground();
    map.target.centre = {300, -200};
    Shown shown(map);
    shown.display.covered = {0.3f, 0};
    shown.view.update(0, shown.display);
    for (const Vec3 point : {Vec3(0), Vec3(300, 0, -200)}) {
        EXPECT_EQ(shown.view.camera().edge_toward(point), std::nullopt);
        EXPECT_GT(shown.camera().to_screen(point).x, -0.4f);
    }
    EXPECT_EQ(shown.hold(coast, 3).view.camera().edge_toward({300, 0, -200}).value_or(Vec2(0)).x, 1);
}

TEST(CarView, WheelsRollByDistanceAndOnlyTheFrontPairSteers) {
    Shown shown(open_ground());
    shown.hold(reverse, 2);
    EXPECT_NEAR(shown.view.car().wheel_roll(), shown.session.car_pose().position.z / 0.494118, 0.01);
    shown.hold({.brake = true}, 1).hold({.steer = 127}, 2);
    EXPECT_NEAR((shown.car_part(1).pose.rotation * x_axis).z, std::sin(radians(35)), 1e-3);
    EXPECT_NEAR((shown.car_part(3).pose.rotation * x_axis).z, 0, 1e-3);
}

TEST(CarView, LampsShowBrakingAndReversing) {
    Shown shown(open_ground());
    EXPECT_EQ(shown.hold(forward, 1).car_part(0).lamps, 0);
    EXPECT_EQ(shown.hold(reverse, 0.1).car_part(0).lamps, std::to_underlying(Lamp::Brake));
    EXPECT_EQ(shown.hold(reverse, 1).car_part(0).lamps, std::to_underlying(Lamp::Reverse));
}

TEST(PlayView, AHouseFadesOnlyWhileItHidesTheCar) {
    maps::Map map = open_ground();
    place(map, "house", {5.5, 0, 3});
    place(map, "suv", {-3, 0, 0});
    Shown shown(map);
    const auto is_faded = [](const Node& node) { return node.opacity < 1; };
    EXPECT_EQ(shown.hold(coast, 1).count(is_faded), 1);
    EXPECT_EQ(shown.hold(reverse, 4).count(is_faded), 0);
}

TEST(PlayView, WhatWasHitIsOutlinedForAMoment) {
    maps::Map map = open_ground();
    map.zone = Footprint{{0, 0}, 200, 6};
    Shown shown(map);
    const auto is_far_wall_outlined = [](const Node& node) { return node.outline && node.pose.position.z > 3; };
    EXPECT_EQ(shown.hold(forward, 1).count(is_far_wall_outlined), 1);
    EXPECT_EQ(shown.hold(forward, 1).count(is_far_wall_outlined), 0);
}

TEST(PlayView, CopiesOfAnAssetShareOneModel) {
    maps::Map map = open_ground();
    const auto meshes = [&] {
        std::set<MeshHandle> distinct;
        const Shown shown(map);
        for (const Node& node : all_nodes(shown.view.scene())) distinct.insert(node.mesh);
        return distinct.size();
    };
    const std::size_t bare = meshes();
    for (int copy = 0; copy < 9; ++copy) place(map, "tree", {copy, 0, 9});
    EXPECT_EQ(meshes(), bare + 1);
}

TEST(PlayView, ABoatBobsOnlyOnWaterAndNotWithReducedMotion) {
    const auto rise_m = [](maps::SurfaceLook under, bool reduced_motion) {
        maps::Map map = open_ground();
        map.surfaces[0].look = under;
        map.surfaces.push_back({"boat", {9, 0.6, 0}, {2, 1.2, 4}, 0, "#123456", true, false, maps::SurfaceLook::Boat});
        Shown shown(map);
        shown.display.reduced_motion = reduced_motion;
        const auto height = [&] {
            return std::ranges::find(shown.view.scene().retained(), 0x123456, &Node::tint)->pose.position.y;
        };
        const float before = height();
        shown.hold(coast, 1);
        return std::abs(height() - before);
    };
    EXPECT_GT(rise_m(maps::SurfaceLook::Water, false), 0.01);
    EXPECT_EQ(rise_m(maps::SurfaceLook::Water, true), 0);
    EXPECT_EQ(rise_m(maps::SurfaceLook::Sand, false), 0);
}

TEST(Dashboard, RoundsTimeUpAndIsUrgentFromFifteenSeconds) {
    maps::Map map = open_ground();
    map.time_limit_s = 16;
    Shown shown(map);
    EXPECT_EQ(dashboard_of(shown.hold(forward, 0.9).session).seconds_shown, 16);
    EXPECT_FALSE(dashboard_of(shown.session).is_urgent);
    EXPECT_TRUE(dashboard_of(shown.hold(forward, 0.2).session).is_urgent);
}

}  // namespace
}  // namespace yard::test
