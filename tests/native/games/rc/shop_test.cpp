#include "games/rc/sim/shop/shop.h"

#include "engine/core/random.h"
#include "games/rc/sim/chase_camera.h"
#include "games/rc/test_driver.h"
#include "games/rc/test_floor.h"
#include "games/rc/view/shop/shop_scene.h"
#include "support/files.h"

namespace yard::rc {
namespace {

bool is_inside_something(Vec3 point) {
    return std::ranges::any_of(shop().venue.solids, [&](const Solid& solid) {
        const Vec3 local = glm::abs(solid.pose.to_local(point)) / (solid.size / 2.0f);
        return (solid.shape_type == physics::ShapeType::Ball ? glm::length(local)
                                                             : std::max({local.x, local.y, local.z})) < 1;
    });
}

Venue shop_from(Vec2 place, float heading_degrees) {
    Venue venue = shop().venue;
    venue.starts[0] = {at_height(place, 0), facing(radians(heading_degrees))};
    return venue;
}

TEST(RcShop, TheCourseHasEightCheckpointsInFourToFiveHundredMetres) {
    const std::vector<Vec3>& line = shop().venue.racing_line;
    float length_m = glm::distance(line.back(), line.front());
    for (std::size_t point = 1; point < line.size(); ++point) length_m += glm::distance(line[point - 1], line[point]);
    EXPECT_THAT(length_m, testing::AllOf(testing::Ge(400), testing::Le(500)));
    EXPECT_EQ(shop().venue.checkpoints.size(), 8);
}

TEST(RcShop, EveryPrizeStandsInTheOpenJustAboveSomethingToDriveOn) {
    const VenueWorld world(shop().venue);
    EXPECT_EQ(shop().venue.prizes.size(), 130);
    for (const Vec3 prize : shop().venue.prizes) {
        SCOPED_TRACE(testing::Message() << prize.x << ", " << prize.y << ", " << prize.z);
        EXPECT_FALSE(is_inside_something(prize));
        EXPECT_GT(world.ground_under(prize, 0.6f).value_or(Ground{}).normal.y, 0.9);
    }
}

TEST(RcShop, FourCarsStartSideBySideAndNothingMovesUntilTheyDo) {
    Drive drive(shop().venue, Mode::Together);
    for (std::size_t player = 1; player < max_seats; ++player) drive.round.add_car(player);
    drive.hold(coast, 3);
    for (std::size_t player = 0; player < max_seats; ++player) {
        EXPECT_LT(glm::distance(drive.position(player), drive.venue.starts[player].position), 0.1);
    }
    for (std::size_t thing = 0; thing < drive.venue.loose.size(); ++thing) {
        EXPECT_LT(
            glm::distance(drive.round.world().pose_of_loose(thing).position, drive.venue.loose[thing].pose.position),
            0.001);
    }
}

TEST(RcShop, TheTableMezzanineCounterAndShelfTopsCanBeDrivenTo) {
    struct Climb {
        Vec2 from;
        float heading, height_m;
    };
    for (const auto& [from, heading, height_m] :
         {Climb{{9, 14}, -90, 2.4f}, {{34, 7}, 180, 4}, {{16, 24}, 90, 3}, {{-35, 15}, 180, 6}}) {
        Drive drive(shop_from(from, heading));
        drive.hold_until(Input::from_shares(0.5f, 0), [&] {
            return drive.car().wheels_on_ground() == 4 && drive.car().up().y > 0.999f && drive.position().y > height_m;
        });
        EXPECT_EQ(drive.count(Event::Kind::Recovered), 0);
    }
}

TEST(RcShop, OneTouchBringsDownARowOfDominoes) {
    Drive drive(shop_from({-15.5f, 30.2f}, 90));
    drive.hold(throttle, 0.9f);
    drive.hold(reverse, 0.5f);
    drive.hold({.brake = true}, 20);
    int fallen = 0;
    for (std::size_t thing = 0; thing < shop().toys.size(); ++thing) {
        if ((drive.round.world().pose_of_loose(thing).rotation * y_axis).y < 0.8f) ++fallen;
    }
    EXPECT_GE(fallen, 30);
    EXPECT_LT(drive.position().x, -8);
}

TEST(RcShop, RecklessDrivingNeverLeavesTheBuildingOrEndsInATrap) {
    Drive drive(shop().venue);
    Random random(1);
    for (int trial = 0; trial < 120; ++trial) {
        if (trial % 3 == 0) drive.visit(shop().venue.racing_line[random.below(30)]);
        for (int swerve = 0; swerve < 8; ++swerve) {
            const int steer = 127 * (static_cast<int>(random.below(3)) - 1);
            drive.hold(steering(throttle, steer, random.below(6) == 0), random.between(0.1f, 0.4f));
            drive.hold(throttle, 0.4f);
        }
        const Vec3 stopped = drive.position();
        SCOPED_TRACE(testing::Message() << "trial " << trial << " at " << stopped.x << ", " << stopped.y << ", "
                                        << stopped.z);
        ASSERT_TRUE(std::abs(stopped.x) < 50 && std::abs(stopped.z) < 40 && stopped.y < Shop::size.y);
        ASSERT_FALSE(is_inside_something(stopped));
        const auto is_away = [&] { return glm::distance(drive.position(), stopped) > 1; };
        for (const Input escape : {reverse, throttle, {.recover = true}, coast, {.recover = true}}) {
            if (!is_away()) drive.hold(escape, 1.5f);
        }
        ASSERT_TRUE(is_away());
    }
}

TEST(RcShop, TheCameraIsNeverInsideTheSceneryOnALap) {
    Drive drive(shop().venue, Mode::Clock);
    TestDriver driver(TestDriver::route_along(shop().venue.racing_line));
    ChaseCamera camera(drive.car(), drive.round.world());
    while (drive.count(Event::Kind::Lap) == 0) {
        ASSERT_FALSE(drive.round.has_ended());
        drive.step({driver.decide(drive.car(), drive.round.world())});
        camera.follow(drive.car(), drive.round.world());
        if (drive.round.steps_played() % 20 == 0) ASSERT_FALSE(is_inside_something(camera.shot().eye));
    }
}

TEST(RcShop, EveryLooseToyIsDrawnWhereItsBodyIsAndAsLarge) {
    const VenueScene venue_scene = shop_scene();
    ASSERT_EQ(venue_scene.props.size(), shop().venue.loose.size());
    for (std::size_t thing = 0; thing < venue_scene.props.size(); ++thing) {
        const Node& node = venue_scene.nodes[venue_scene.props[thing].node];
        EXPECT_EQ(node.pose.position, shop().venue.loose[thing].pose.position);
        EXPECT_LT(glm::distance(node.local_bounds().size(), shop().venue.loose[thing].size), 0.08);
    }
}

Replay recorded(Mode mode) {
    return decode_replay(
               test::read_file(test::checkout / "tests/fixtures/rc" / (std::string(rules_of(mode).id) + ".replay")))
        .value();
}

class RcRecordedRun : public testing::TestWithParam<Mode> {};

TEST_P(RcRecordedRun, WinsItsChallengeWithThePinnedHash) {
    const Replay run = recorded(GetParam());
    const Result<Replay> again = run_again(shop().venue, GetParam(), run);
    ASSERT_TRUE(again) << again.error();
    EXPECT_TRUE(again->outcome.won);
    EXPECT_EQ(again->outcome, run.outcome);
}

INSTANTIATE_TEST_SUITE_P(Challenges, RcRecordedRun,
                         testing::Values(Mode::Clock, Mode::Stunts, Mode::Treasure, Mode::Finale),
                         [](const auto& test) { return std::string(rules_of(test.param).id); });

TEST(RcRuns, AWinThatNeededTheGraceAtTheStartIsCheckedLikeAnyOther) {
    Drive drive(shop().venue, Mode::Clock);
    Recorder recorder(drive.round);
    TestDriver driver(TestDriver::route_along(shop().venue.racing_line));
    while (!drive.round.has_ended()) {
        const bool is_late = drive.round.steps_played() < 11 * steps_per_second;
        const Input input = is_late ? coast : driver.decide(drive.car(), drive.round.world());
        recorder.record(drive.round, input);
        drive.step({input});
    }
    const Replay run = decode_replay(encode(recorder.finish(drive.round))).value();
    EXPECT_TRUE(run.outcome.won);
    EXPECT_EQ(run.map_fingerprint, recorded(Mode::Clock).map_fingerprint);
    EXPECT_EQ(run_again(shop().venue, Mode::Clock, run)->outcome, run.outcome);
}

TEST(RcRuns, OneOfAnotherChallengeOrSimulationIsRefusedButCanStillBeRaced) {
    Replay run = recorded(Mode::Treasure);
    EXPECT_THAT(run_again(shop().venue, Mode::Finale, run).error(), testing::HasSubstr("another challenge"));
    ++run.simulation_version;
    EXPECT_THAT(run_again(shop().venue, Mode::Treasure, run).error(), testing::HasSubstr("version 2"));
    EXPECT_TRUE(load_ghost(encode(run)));
}

}  // namespace
}  // namespace yard::rc
