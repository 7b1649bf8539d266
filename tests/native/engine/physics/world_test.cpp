#include "engine/physics/world.h"

#include <array>

#include <gtest/gtest.h>

namespace yard::physics {
namespace {

class Physics : public testing::Test {
protected:
    BodyId drop(Vec3 position, Filter filter = {}) {
        return world.add(MovingDef{.parts = std::array{Part{Vec3(1)}}, .pose = {position}, .filter = filter});
    }
    void run(int steps) {
        for (int step = 0; step < steps; ++step) world.step(1.0f / 120);
    }

    World world;
    BodyId floor = world.add(FixedDef{.size = {50, 1, 50}, .pose = {{0, -0.5f, 0}}});
};

TEST_F(Physics, ABoxFallsAndComesToRestOnTheFloor) {
    const BodyId box = drop({0, 3, 0});
    run(600);
    EXPECT_NEAR(world.pose(box).position.y, 0.5, 0.005);
    EXPECT_EQ(world.velocity(box), Velocity{});
    ASSERT_FALSE(world.contacts(box).empty());
    EXPECT_EQ(world.contacts(box).front().other, floor);
    EXPECT_NEAR(world.contacts(box).front().normal.y, 1, 1e-3);
}

TEST_F(Physics, BodiesThatDoNotMeetPassThroughEachOther) {
    const BodyId box = drop({0, 1, 0}, {.mask = 2});
    run(120);
    EXPECT_LT(world.pose(box).position.y, -2);
}

TEST_F(Physics, APileOfBodiesInOnePlaceHasBoundedContacts) {
    constexpr int bodies = 600;
    std::vector<BodyId> pile(bodies);
    for (BodyId& body : pile) body = drop({0, 0.5f, 0});
    run(1);
    EXPECT_FALSE(world.contacts(pile.front()).empty());
    EXPECT_TRUE(world.contacts(pile.back()).empty());
}

TEST_F(Physics, ARayFindsTheNearestBoxOrBallOfItsGroups) {
    const BodyId box = drop({0, 3, 0}, {.groups = 2});
    const BodyId ball =
        world.add(FixedDef{.size = Vec3(2), .pose = {{0.6f, 6, 0}}, .filter = {4}, .shape_type = ShapeType::Ball});
    const auto first_in = [&](int groups) { return world.cast({0, 10, 0}, -y_axis, 20, groups).value_or(Hit{}); };
    EXPECT_EQ(first_in(7).body, ball);
    EXPECT_NEAR(first_in(7).distance_m, 3.2, 1e-4);
    EXPECT_NEAR(first_in(7).normal.x, -0.6, 1e-4);
    EXPECT_EQ(first_in(3).body, box);
    EXPECT_EQ(first_in(1).normal, y_axis);
    EXPECT_FALSE(world.cast({0, 10, 0}, -y_axis, 9.9f, 1));
}

TEST_F(Physics, RemovingABodyDropsWhatSleptOnItAndFreesItsNumber) {
    const BodyId lower = drop({0, 0.5f, 0});
    const BodyId upper = drop({0, 1.5f, 0});
    run(600);
    world.remove(lower);
    run(240);
    EXPECT_NEAR(world.pose(upper).position.y, 0.5, 0.01);
    EXPECT_EQ(world.body_count(), 2);
    EXPECT_EQ(drop({5, 1, 0}), lower);
}

TEST_F(Physics, ARestoredBodyIsFoundThereAtOnceAndSleepsOrMovesAsItIsTold) {
    const BodyId box = drop({0, 0.5f, 0}, {.groups = 2});
    run(10);
    world.restore(box, {.pose = {{9, 3, 0}}, .is_asleep = true});
    EXPECT_TRUE(world.cast({9, 5, 0}, -y_axis, 2, 2));
    run(60);
    EXPECT_TRUE(world.is_asleep(box));
    EXPECT_EQ(world.pose(box).position, Vec3(9, 3, 0));

    world.restore(box, {{{0, 20, 0}}, {{2, 0, 0}, y_axis}});
    run(60);
    EXPECT_NEAR(world.pose(box).position.x, 1, 1e-3);
    EXPECT_NEAR(world.velocity(box).angular.y, 1, 1e-3);
}

TEST_F(Physics, ABodyThatForgetsItsContactsMovesAlikeFromTheSameStateWhateverItsPast) {
    const BodyId box = drop({0, 0.5f, 0});
    const auto slide_after = [&](int steps) {
        run(steps);
        world.restore(box, {{{0, 0.5f, 0}}, {{1, 0, 0}, y_axis}});
        world.forget_contacts(box);
        run(3);
        return world.state_hash();
    };
    const std::uint64_t first = slide_after(0);
    EXPECT_EQ(slide_after(1), first);
}

TEST(ScaledPhysics, ASmallBallFallsAndRestsInRealMetres) {
    World world({.gravity_mps2 = 3, .scale = 10});
    world.add(FixedDef{.size = {5, 1, 5}, .pose = {{0, -0.5f, 0}}});
    const BodyId ball = world.add(
        MovingDef{.parts = std::array{Part{.size = Vec3(0.1f), .shape_type = ShapeType::Ball}}, .pose = {{0, 2, 0}}});
    for (int step = 0; step < 120; ++step) world.step(1.0f / 120);
    EXPECT_NEAR(world.velocity(ball).linear.y, -3, 1e-3);
    for (int step = 0; step < 240; ++step) world.step(1.0f / 120);
    EXPECT_NEAR(world.pose(ball).position.y, 0.05, 0.002);
}

TEST(OrderedContacts, MoveABodyInACornerAlikeWhicheverSideItMetFirst) {
    const auto hash_after = [](Vec3 first_place, bool orders_contacts) {
        World world({.orders_contacts = orders_contacts});
        world.add(FixedDef{{20, 1, 20}, {{0, -0.5f, 0}}});
        world.add(FixedDef{{1, 20, 20}, {{-0.5f, 0, 0}}});
        const BodyId box = world.add({.parts = std::array{Part{Vec3(1)}}, .pose = {first_place}, .never_sleeps = true});
        world.step(0.01f);
        world.restore(box, {{{0.5f, 0.5f, 0}}, {{-2, -3, 1}, {1, 2, 3}}});
        world.forget_contacts(box);
        for (int step = 0; step < 5; ++step) world.step(0.01f);
        return world.state_hash();
    };
    constexpr Vec3 on_floor(5, 0.5f, 0);
    constexpr Vec3 on_wall(0.5f, 5, 0);
    EXPECT_EQ(hash_after(on_floor, true), hash_after(on_wall, true));
    EXPECT_NE(hash_after(on_floor, false), hash_after(on_wall, false));
}

}  // namespace
}  // namespace yard::physics
