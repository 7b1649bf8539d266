#include "physics/world.h"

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
    const BodyId box = drop({0, 1, 0}, {.meets = 2});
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

}  // namespace
}  // namespace yard::physics
