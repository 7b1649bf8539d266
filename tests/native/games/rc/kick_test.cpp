#include "games/rc/sim/pitch/kick.h"

#include <gmock/gmock.h>

#include "games/rc/sim/car.h"
#include "games/rc/sim/pitch/pitch.h"

namespace yard::rc {
namespace {

/// One car at full throttle.
struct RunUp {
    explicit RunUp(const Pose& from) : car(world, from) {}

    void step() {
        car.drive({.pedal = 127});
        step_with_kicks(world, std::array{car.pose()});
        car.settle();
    }

    [[nodiscard]] Vec3 ball() const { return world.pose_of_loose(0).position; }

    Venue venue = pitch_venue();
    VenueWorld world{venue};
    Car car;
};

TEST(RcKick, FromAnyRunUpTheBallPullsAwayFromTheCarAndStaysUnderTheCrossbar) {
    for (int half_metres = 4; half_metres <= 26; ++half_metres) {
        SCOPED_TRACE(half_metres);
        RunUp run({z_axis * (half_metres * -0.5f)});
        for (int step = 0; step < 4 * steps_per_second && run.ball().z == 0; ++step) run.step();
        for (int step = 0; step < 0.75f * steps_per_second; ++step) {
            run.step();
            ASSERT_LT(run.ball().y, pitch::goal_size.y - pitch::ball_diameter_m / 2);
            ASSERT_GT(run.car.up().y, 0.95f);
        }
        EXPECT_GT(run.ball().z - run.car.pose().position.z, 1);
    }
}

TEST(RcKick, ABallThatIsPinchedAgainstAWallStaysOnThePitch) {
    RunUp run({{4, 0, 0}});
    const Vec3 by_wall(4, pitch::ball_diameter_m / 2, (pitch::length_m - pitch::ball_diameter_m) / 2);
    run.world.physics().place(static_cast<physics::BodyId>(run.venue.solids.size()), {by_wall});
    float furthest_m = 0;
    for (int step = 0; step < 8 * steps_per_second; ++step) {
        run.step();
        furthest_m = std::max(furthest_m, glm::distance(run.ball(), by_wall));
        ASSERT_LT(run.ball().z, pitch::length_m / 2);
        ASSERT_GT(run.ball().y, 0);
    }
    EXPECT_GT(furthest_m, 1);
}

TEST(RcKick, ABallThatNoCarTouchesMovesAsItWouldWithout) {
    const Venue venue = pitch_venue();
    VenueWorld with(venue);
    VenueWorld without(venue);
    for (VenueWorld* world : {&with, &without})
        world->physics().set_velocity(static_cast<physics::BodyId>(venue.solids.size()), {{12, 3, 5}});
    for (int step = 0; step < 2 * steps_per_second; ++step) {
        step_with_kicks(with, venue.starts);
        without.step();
    }
    EXPECT_EQ(with.physics().state_hash(), without.physics().state_hash());
}

}  // namespace
}  // namespace yard::rc
