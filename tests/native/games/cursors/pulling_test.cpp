#include "engine/core/portable.h"
#include "games/cursors/arena.h"

namespace yard::cursors::test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr Target the_wall{Target::Kind::Wall, 0};

TEST(Pulling, TheAnchorIsTheNearestPointOfTheOutline) {
    Arena arena(block(1, Vec2(260)));
    EXPECT_THAT(arena.cursor(arena.pull({110, -100}, {})).tether.at(0), is_at(130, -100));
    EXPECT_THAT(arena.cursor(arena.pull({500, 500}, {})).tether.at(0), is_at(130, 130));
}

TEST(Pulling, AnAnchorIsNeverOnTheSeamOfAShape) {
    Solid ell = block(2, {300, 100}, Solid::Kind::Shape);
    ell.pieces.push_back({{100, -150}, {50, 100}});
    Arena arena(ell);
    EXPECT_THAT(arena.cursor(arena.pull({120, -55}, {})).tether.at(0), is_at(150, -55));
}

TEST(Pulling, PullGrowsWithStretchUpToTheLeash) {
    for (const auto& [stretch, pull] : {std::pair{150, 0.75f}, {300, 1.5f}, {800, 1.5f}, {4800, 1.5f}}) {
        Arena fresh(block(5));
        const PlayerId player = fresh.pull({90, 0}, {100 + stretch, 0});
        fresh.run(1);
        EXPECT_FLOAT_EQ(fresh.cursor(player).pull, pull);
        EXPECT_THAT(fresh.cursor(player).position - middle, is_at(100 + std::min(stretch, 300), 0));
    }
}

TEST(Pulling, ABodySlidesOnlyWhenThePullsAddUpToMoreThanItsMass) {
    const auto moved = [](float mass, std::initializer_list<float> stretches) {
        Arena arena(block(mass));
        for (const float stretch : stretches)
            arena.pull({std::copysign(90, stretch), 0}, {stretch + std::copysign(100, stretch), 0});
        arena.run(120);
        return arena.distance_moved();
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
    Arena arena(block(1, Vec2(300)));
    arena.pull({150, -150}, {0, 600});
    arena.pull({-150, 150}, {0, -600});
    arena.run(180);
    EXPECT_GT(std::abs(arena.body().angle()), 0.1);
}

TEST(Pulling, ABodyThatIsLetGoStopsFollowing) {
    Arena arena(block(1));
    const PlayerId player = arena.pull({90, 0}, {800, 0});
    arena.run(30);
    arena.room.receive(player, Release{});
    arena.point(player, {0, 3000});
    arena.run(120);
    EXPECT_NEAR(arena.body().position().y, middle.y, 1);
}

TEST(Pulling, AShapeIsHeldByTheEdgeOfItsPiece) {
    Arena arena(block(1, {300, 100}, Solid::Kind::Shape));
    const PlayerId player = arena.pull({10, -40}, {600, 0});
    arena.run(120);
    EXPECT_THAT(arena.cursor(player).tether.at(0), is_at(10, -50));
    EXPECT_GT(arena.distance_moved(), 30);
}

TEST(Pulling, AWallCanBeHeldAndNeverWraps) {
    Arena arena(block(0, Vec2(400), Solid::Kind::Wall));
    const PlayerId player = arena.pull({190, 0}, {900, 0}, the_wall);
    arena.room.receive(player, SetWrapping{true});
    arena.run(1);
    EXPECT_FLOAT_EQ(arena.cursor(player).pull, 1.5);
    arena.point(player, {-100, 400});
    arena.run(5);
    EXPECT_THAT(arena.cursor(player).tether, testing::ElementsAre(is_at(200, 0)));
}

TEST(Pulling, TheEdgeOfTheWorldStopsABody) {
    Solid near_the_edge = block(1);
    near_the_edge.placement = {{9800, 5000}, 0};
    Arena arena(near_the_edge);
    for (int count = 0; count < 4; ++count) arena.pull({4710, 0}, {9000, 0});
    arena.run(120);
    EXPECT_NEAR(arena.body().position().x, 9900, 3);
}

TEST(Collision, ACursorIsPushedOutOfAWallButMayJumpIt) {
    Arena arena(block(0, Vec2(400), Solid::Kind::Wall));
    const PlayerId player = arena.join();
    arena.point(player, {});
    EXPECT_NEAR(glm::distance(arena.cursor(player).position, middle), 210, 0.1);
    arena.point(player, {-600, 20});
    EXPECT_THAT(arena.cursor(player).position - middle, is_at(-600, 20));
    arena.room.receive(player, SetCollision{false});
    arena.point(player, {});
    EXPECT_EQ(arena.cursor(player).position, middle);
}

TEST(Collision, ShapesPushCursorsOutOfAllTheirPiecesAndBlocksDoNot) {
    Solid pair = block(1, Vec2(200), Solid::Kind::Shape);
    pair.pieces.push_back({{200, 0}, Vec2(100)});
    Arena shape(pair);
    shape.point(shape.join(), {95, 20});
    EXPECT_THAT(shape.cursor(0).position - middle, is_at(95, 110));
    Arena plain(block(1));
    plain.point(plain.join(), {95, 20});
    EXPECT_THAT(plain.cursor(0).position - middle, is_at(95, 20));
}

TEST(Wrapping, ATetherCatchesACornerOnlyWhenSwitchedOnAndLetsGoAgain) {
    Arena arena(block(6));
    const PlayerId player = arena.pull({90, 0}, {-400, 250});
    arena.run(2);
    EXPECT_EQ(arena.cursor(player).tether.size(), 1);
    arena.room.receive(player, SetWrapping{true});
    arena.run(2);
    EXPECT_THAT(arena.cursor(player).tether, testing::ElementsAre(is_at(100, 0), is_at(100, 100)));
    EXPECT_NEAR(glm::distance(arena.cursor(player).position, middle + 100.0f), 300, 0.1);
    arena.point(player, {105, 300});
    arena.run(2);
    EXPECT_EQ(arena.cursor(player).tether.size(), 2);
    arena.point(player, {140, 300});
    arena.run(2);
    EXPECT_EQ(arena.cursor(player).tether.size(), 1);
}

TEST(Wrapping, CirclingWindsTheTetherAndTurnsTheBody) {
    for (const float mass : {1, 6}) {
        Arena arena(block(mass));
        const PlayerId player = arena.pull({90, 0}, {});
        arena.room.receive(player, SetWrapping{true});
        std::size_t most_points = 0;
        for (int degrees = 0; degrees < 540; ++degrees) {
            const Vec2 outward(portable::cos(radians(degrees)), portable::sin(radians(degrees)));
            arena.point(player, arena.body().position() - middle + outward * 600.0f);
            arena.run(1);
            most_points = std::max(most_points, arena.cursor(player).tether.size());
        }
        if (mass == 1) EXPECT_GT(arena.body().angle(), 0.3);
        if (mass == 6) EXPECT_EQ(most_points, 5) << "Each corner is caught once.";
    }
}

TEST(Nonsense, ChangesNothing) {
    Arena arena(block(1));
    const PlayerId player = arena.pull({90, 0}, {150, 0});
    const CursorState before = arena.cursor(player);
    for (const ClientMessage& message : std::initializer_list<ClientMessage>{
             Move{{infinity, 0}}, Move{{0, std::numeric_limits<float>::quiet_NaN()}}, Grab{{}, {-infinity, 0}},
             Grab{{Target::Kind::Body, 1}, middle}, Grab{the_wall, middle}, Grab{{Target::Kind::WireEnd, 0}, middle},
             Whistle{{infinity, 0}}}) {
        arena.room.receive(player, message);
    }
    arena.room.receive(player + 1, Move{middle});
    EXPECT_EQ(arena.cursor(player).position, before.position);
    EXPECT_EQ(arena.cursor(player).tether, before.tether);
    EXPECT_EQ(arena.room.snapshot().cursors.size(), 1);
    EXPECT_TRUE(arena.room.snapshot().whistles.empty());
    arena.room.receive(player, Release{});
    arena.room.receive(player, Move{{-5, 1e9}});
    EXPECT_EQ(arena.cursor(player).position, Vec2(0, 10'000));
}

}  // namespace
}  // namespace yard::cursors::test
