#include "engine/core/portable.h"
#include "games/cursors/test_room.h"

namespace yard::cursors::test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr Target the_wall{Target::Kind::Wall, 0};

TEST(Pulling, TheAnchorIsTheNearestPointOfTheOutline) {
    TestRoom test_room(block(1, Vec2(260)));
    EXPECT_THAT(test_room.cursor(test_room.pull({110, -100}, {})).tether.at(0), is_at(130, -100));
    EXPECT_THAT(test_room.cursor(test_room.pull({500, 500}, {})).tether.at(0), is_at(130, 130));
}

TEST(Pulling, AnAnchorIsNeverOnTheSeamOfAShape) {
    Solid ell = block(2, {300, 100}, Solid::Kind::Shape);
    ell.pieces.push_back({{100, -150}, {50, 100}});
    TestRoom test_room(ell);
    EXPECT_THAT(test_room.cursor(test_room.pull({120, -55}, {})).tether.at(0), is_at(150, -55));
}

TEST(Pulling, PullGrowsWithStretchUpToTheLeash) {
    for (const auto& [stretch, pull] : {std::pair{150, 0.75f}, {300, 1.5f}, {800, 1.5f}, {4800, 1.5f}}) {
        TestRoom fresh(block(5));
        const PlayerId player = fresh.pull({90, 0}, {100 + stretch, 0});
        fresh.run(1);
        EXPECT_FLOAT_EQ(fresh.cursor(player).pull, pull);
        EXPECT_THAT(fresh.cursor(player).position - middle, is_at(100 + std::min(stretch, 300), 0));
    }
}

TEST(Pulling, ABodySlidesOnlyWhenThePullsAddUpToMoreThanItsMass) {
    const auto moved = [](float mass, std::initializer_list<float> stretches) {
        TestRoom test_room(block(mass));
        for (const float stretch : stretches)
            test_room.pull({std::copysign(90, stretch), 0}, {stretch + std::copysign(100, stretch), 0});
        test_room.run(120);
        return test_room.distance_moved();
    };
    EXPECT_GT(moved(1, {700}), 50);
    EXPECT_LT(moved(2, {700}), 0.1);
    EXPECT_LT(moved(10, {700}), 0.1);
    EXPECT_GT(moved(2, {700, 700}), 30);
    EXPECT_LT(moved(1, {500, -500}), 0.1);
    // The number shown is the truth: 200 px of stretch is a pull of 1.
    EXPECT_LT(moved(1, {199}), 0.1);
    EXPECT_GT(moved(1, {204}), 1);
}

TEST(Pulling, OppositeCornersTurnABody) {
    TestRoom test_room(block(1, Vec2(300)));
    test_room.pull({150, -150}, {0, 600});
    test_room.pull({-150, 150}, {0, -600});
    test_room.run(180);
    EXPECT_GT(std::abs(test_room.body().angle()), 0.1);
}

TEST(Pulling, ABodyThatIsLetGoStopsFollowing) {
    TestRoom test_room(block(1));
    const PlayerId player = test_room.pull({90, 0}, {800, 0});
    test_room.run(30);
    test_room.room.receive(player, Release{});
    test_room.point(player, {0, 3000});
    test_room.run(120);
    EXPECT_NEAR(test_room.body().position().y, middle.y, 1);
}

TEST(Pulling, AShapeIsHeldByTheEdgeOfItsPiece) {
    TestRoom test_room(block(1, {300, 100}, Solid::Kind::Shape));
    const PlayerId player = test_room.pull({10, -40}, {600, 0});
    test_room.run(120);
    EXPECT_THAT(test_room.cursor(player).tether.at(0), is_at(10, -50));
    EXPECT_GT(test_room.distance_moved(), 30);
}

TEST(Pulling, AWallCanBeHeldAndNeverWraps) {
    TestRoom test_room(block(0, Vec2(400), Solid::Kind::Wall));
    const PlayerId player = test_room.pull({190, 0}, {900, 0}, the_wall);
    test_room.room.receive(player, SetWrapping{true});
    test_room.run(1);
    EXPECT_FLOAT_EQ(test_room.cursor(player).pull, 1.5);
    test_room.point(player, {-100, 400});
    test_room.run(5);
    EXPECT_THAT(test_room.cursor(player).tether, testing::ElementsAre(is_at(200, 0)));
}

TEST(Pulling, TheEdgeOfTheWorldStopsABody) {
    Solid near_the_edge = block(1);
    near_the_edge.placement = {{9800, 5000}, 0};
    TestRoom test_room(near_the_edge);
    for (int count = 0; count < 4; ++count) test_room.pull({4710, 0}, {9000, 0});
    test_room.run(120);
    EXPECT_NEAR(test_room.body().position().x, 9900, 3);
}

TEST(Collision, ACursorIsPushedOutOfAWallButMayJumpIt) {
    TestRoom test_room(block(0, Vec2(400), Solid::Kind::Wall));
    const PlayerId player = test_room.join();
    test_room.point(player, {});
    EXPECT_NEAR(glm::distance(test_room.cursor(player).position, middle), 210, 0.1);
    test_room.point(player, {-600, 20});
    EXPECT_THAT(test_room.cursor(player).position - middle, is_at(-600, 20));
    test_room.room.receive(player, SetCollision{false});
    test_room.point(player, {});
    EXPECT_EQ(test_room.cursor(player).position, middle);
}

TEST(Collision, ShapesPushCursorsOutOfAllTheirPiecesAndBlocksDoNot) {
    Solid pair = block(1, Vec2(200), Solid::Kind::Shape);
    pair.pieces.push_back({{200, 0}, Vec2(100)});
    TestRoom shape(pair);
    shape.point(shape.join(), {95, 20});
    EXPECT_THAT(shape.cursor(0).position - middle, is_at(95, 110));
    TestRoom plain(block(1));
    plain.point(plain.join(), {95, 20});
    EXPECT_THAT(plain.cursor(0).position - middle, is_at(95, 20));
}

TEST(Wrapping, ATetherCatchesACornerOnlyWhenSwitchedOnAndLetsGoAgain) {
    TestRoom test_room(block(6));
    const PlayerId player = test_room.pull({90, 0}, {-400, 250});
    test_room.run(2);
    EXPECT_EQ(test_room.cursor(player).tether.size(), 1);
    test_room.room.receive(player, SetWrapping{true});
    test_room.run(2);
    EXPECT_THAT(test_room.cursor(player).tether, testing::ElementsAre(is_at(100, 0), is_at(100, 100)));
    EXPECT_NEAR(glm::distance(test_room.cursor(player).position, middle + 100.0f), 300, 0.1);
    test_room.point(player, {105, 300});
    test_room.run(2);
    EXPECT_EQ(test_room.cursor(player).tether.size(), 2);
    test_room.point(player, {140, 300});
    test_room.run(2);
    EXPECT_EQ(test_room.cursor(player).tether.size(), 1);
}

TEST(Wrapping, CirclingWindsTheTetherAndTurnsTheBody) {
    for (const float mass : {1, 6}) {
        TestRoom test_room(block(mass));
        const PlayerId player = test_room.pull({90, 0}, {});
        test_room.room.receive(player, SetWrapping{true});
        std::size_t most_points = 0;
        for (int degrees = 0; degrees < 540; ++degrees) {
            const Vec2 outward(portable::cos(radians(degrees)), portable::sin(radians(degrees)));
            test_room.point(player, test_room.body().position() - middle + outward * 600.0f);
            test_room.run(1);
            most_points = std::max(most_points, test_room.cursor(player).tether.size());
        }
        if (mass == 1) EXPECT_GT(test_room.body().angle(), 0.3);
        if (mass == 6) EXPECT_EQ(most_points, 5) << "Each corner is caught once.";
    }
}

TEST(Nonsense, ChangesNothing) {
    TestRoom test_room(block(1));
    const PlayerId player = test_room.pull({90, 0}, {150, 0});
    const CursorState before = test_room.cursor(player);
    for (const ClientMessage& message : std::initializer_list<ClientMessage>{
             Move{{infinity, 0}}, Move{{0, std::numeric_limits<float>::quiet_NaN()}}, Grab{{}, {-infinity, 0}},
             Grab{{Target::Kind::Body, 1}, middle}, Grab{the_wall, middle}, Grab{{Target::Kind::WireEnd, 0}, middle},
             Whistle{{infinity, 0}}}) {
        test_room.room.receive(player, message);
    }
    test_room.room.receive(player + 1, Move{middle});
    EXPECT_EQ(test_room.cursor(player).position, before.position);
    EXPECT_EQ(test_room.cursor(player).tether, before.tether);
    EXPECT_EQ(test_room.room.snapshot().cursors.size(), 1);
    EXPECT_TRUE(test_room.room.snapshot().whistles.empty());
    test_room.room.receive(player, Release{});
    test_room.room.receive(player, Move{{-5, 1e9}});
    EXPECT_EQ(test_room.cursor(player).position, Vec2(0, 10'000));
}

}  // namespace
}  // namespace yard::cursors::test
