#include <gtest/gtest.h>

#include "engine/core/random.h"
#include "games/rod/test_rod.h"
#include "support/files.h"
#include "support/present.h"

namespace yard::rod {
namespace {

using test::present;

Session session_of(std::string_view code = stock_code) {
    Session session;
    session.edit_garage() = garage_of(code);
    return session;
}

float lap_with(const std::string& sockets) {
    Session session = session_of("1-" + sockets + "-3f7f86-055");
    return drive_a_lap(session);
}

TEST(Driving, TheStartingPartsGiveTheirFigures) {
    Garage garage = garage_of("1-123333445-3f7f86-055");
    hold(garage, forward, 1);
    EXPECT_NEAR(garage.car().speed_mps, 3.03, 0.05);
    hold(garage, forward, 9);
    EXPECT_NEAR(garage.car().speed_mps, 4.55, 0.02);
    EXPECT_EQ(garage.car().place.y, 0);

    garage = garage_of();
    hold(garage, backward, 5);
    EXPECT_EQ(garage.car().speed_mps, -3.5f);
    hold(garage, {}, 5);
    EXPECT_EQ(garage.car().speed_mps, 0);
}

TEST(Driving, ItTurnsOnlyWhileItMovesAndTheOtherWayInReverse) {
    const auto turn_in_a_step = [](float speed_mps) {
        Car car{.speed_mps = speed_mps, .steer = 0.5f};
        car.step({.steer = 127}, {});
        return car.heading / step_s;
    };
    EXPECT_EQ(turn_in_a_step(0), 0);
    EXPECT_NEAR(turn_in_a_step(4), -0.5 * 4 * 0.4, 0.01);
    EXPECT_NEAR(turn_in_a_step(-3), 0.5 * 3 * 0.4, 0.01);
}

TEST(Driving, FullLockTakesAFifthOfASecond) {
    Car car;
    for (int step = 0; step < 12; ++step) car.step({.steer = -127}, {});
    EXPECT_NEAR(car.steer, -0.25, 1e-5);
    for (int step = 0; step < 20; ++step) car.step({.steer = -127}, {});
    EXPECT_EQ(car.steer, -0.5f);
}

TEST(Driving, WheelsRollAsFarAsTheCarGoes) {
    Car car{.speed_mps = 3};
    for (int step = 0; step < 30; ++step) car.step({}, {});
    EXPECT_NEAR(car.wheel_roll, car.place.x / 0.42f, 1e-4);
}

TEST(Driving, NoDriverGetsIntoTheSceneryOrOutOfTheYard) {
    Random random(1);
    Garage garage = garage_of("1-72333304-3f7f86-055");
    int collisions = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const Input input = Input::from_shares(random.below(5) == 0 ? -1 : 1, trial < 30 ? 0 : random.between(-1, 1));
        for (int step = 0; step < 2 * steps_per_second; ++step) {
            collisions += garage.step(input) > 1 ? 1 : 0;
            ASSERT_LE(glm::length(garage.car().place), driving_radius_m + 1e-3f);
            for (const float along : {-1.2f, 0.0f, 1.2f}) {
                ASSERT_EQ(escape_from_fixtures(garage.car().place + garage.car().onward() * along, 0.9f), Vec2(0));
            }
        }
    }
    EXPECT_GT(collisions, 100);
}

TEST(Driving, FullLockWalksItOffTheFence) {
    Garage garage = garage_of();
    hold(garage, forward, 20);
    hold(garage, {127, 127}, 4);
    EXPECT_GT(garage.car().speed_mps, 3);
}

TEST(Driving, ItBacksOutOfACornerThatStopsIt) {
    Garage garage = garage_of();
    garage.park({23, -16}, -pi / 2);  // Facing the gap between the tyres and the heap, which is too narrow.
    hold(garage, forward, 6);
    const Vec2 corner = garage.car().place;
    hold(garage, forward, 2);
    EXPECT_LT(glm::distance(garage.car().place, corner), 0.3f);
    hold(garage, backward, 3);
    EXPECT_GT(glm::distance(garage.car().place, corner), 3);
}

TEST(Driving, LoosePartsArePushedAsideAndDoNotSlowIt) {
    Garage garage = garage_of();
    garage.click(on_part(pipes));
    garage.click(down_at({8, 0}));
    Garage unhindered = garage_of();
    hold(garage, forward, 6);
    hold(unhindered, forward, 6);
    EXPECT_EQ(garage.car().place, unhindered.car().place);
    EXPECT_GT(std::abs(garage.spot_of(pipes).place.y), 2);
}

TEST(Driving, TheFrameRateChangesNothing) {
    const auto place_at = [](int hertz) {
        Session session = session_of();
        for (int frame = 0; frame < 3 * hertz; ++frame) session.advance(1.0 / hertz, {127, 40});
        return session.garage().car().place;
    };
    for (const int hertz : {30, 144, 240}) EXPECT_EQ(place_at(hertz), place_at(60));
}

TEST(RodLayout, NothingStandsOnTheTrackOrOnAPart) {
    for (const Vec2 point : track()) EXPECT_EQ(escape_from_fixtures(point, track_width_m / 2), Vec2(0));
    for (const hotrod::Part& part : hotrod::parts()) {
        EXPECT_EQ(escape_from_fixtures(part.start.place, hotrod::kinds()[part.kind].radius_m), Vec2(0)) << part.kind;
    }
}

TEST(Lap, BetterPartsGiveBetterTimesAndEveryExtraCounts) {
    const float stock = lap_with("12333304");
    const float blown = lap_with("62333304");
    EXPECT_LT(stock, 60);
    EXPECT_LT(blown, stock * 0.7f);
    EXPECT_LT(lap_with("62888804"), blown);
    EXPECT_LT(lap_with("72888804"), lap_with("72333304"));
    EXPECT_GT(lap_with("1233330400b"), stock);  // The flathead is too slow to need a spoiler.
    for (const char* other : {"62999904", "623333040a", "6233330400b", "62333304000c"})
        EXPECT_NE(lap_with(other), blown);
}

// tests/wasm/rod.test.ts holds the WebAssembly module to the same lap.
TEST(Lap, TheRecordedOneEndsInTheSameStateToTheBit) {
    const rod::Run recorded =
        decode_run(test::read_file(test::checkout / "tests/fixtures/rod/lap-version-1.bin")).value();
    Session session = session_of(code_of(recorded.build));
    session.start_lap();
    while (present(session.lap()).countdown() > 0) session.advance(1.0 / steps_per_second, {});
    for (const Replay::Hold& held : recorded.replay.inputs) {
        for (std::uint32_t step = 0; step < held.steps; ++step)
            session.advance(1.0 / steps_per_second, Input::unpacked(held.input));
    }
    EXPECT_EQ(present(session.best()).replay.outcome, recorded.replay.outcome);
}

TEST(Lap, ItNeedsAnOpenGateAndWaitsForItsCountdown) {
    Session unfinished;
    unfinished.start_lap();
    EXPECT_FALSE(unfinished.lap());

    Session session = session_of();
    session.start_lap();
    for (int step = 1; step < Lap::countdown_steps; ++step) session.advance(1.0 / steps_per_second, forward);
    EXPECT_EQ(present(session.lap()).countdown(), 1);
    EXPECT_EQ(session.garage().car().place, Lap::car_on_the_grid().place);
    session.advance(0.5, forward);
    EXPECT_NEAR(present(session.lap()).run().seconds(), 0.49, 0.01);
}

TEST(Lap, AStallOrAnInterruptionPausesItAndCostsNoTime) {
    Session session = session_of();
    EXPECT_EQ(session.advance(30, forward), 0);
    EXPECT_FALSE(session.interrupt());
    EXPECT_FALSE(session.is_paused());

    session.start_lap();
    for (int frame = 0; frame < 2; ++frame) session.advance(stall_s, forward);
    session.advance(30, forward);
    EXPECT_TRUE(session.is_paused());
    session.set_paused(false);
    EXPECT_TRUE(session.interrupt());
    session.advance(1, forward);
    EXPECT_EQ(present(session.lap()).run().seconds(), 1);
}

TEST(Lap, AStrayClickDoesNothingButTheChecklistEndsIt) {
    Session session = session_of();
    session.start_lap();
    EXPECT_FALSE(session.click(on_part(engine)));
    EXPECT_TRUE(session.lap());
    session.edit_garage().fit(5, {});
    EXPECT_FALSE(session.lap());
}

TEST(Lap, GatesCountOnlyInTurnAndForwardAndBetweenTheirPosts) {
    Lap lap({});
    for (int step = 0; step < Lap::countdown_steps; ++step) lap.record({}, {}, {});
    const auto cross = [&](std::size_t index, float way, float aside) {
        const Gate& gate = gates()[index];
        const Vec2 place = gate.place + gate.rightward() * aside;
        lap.record({}, {place - gate.onward * way}, {place + gate.onward * way});
    };
    cross(0, 0.1f, 0);
    cross(1, -0.1f, 0);
    EXPECT_FALSE(lap.has_missed_gate());
    cross(1, 0.1f, gate_width_m * 0.6f);
    EXPECT_TRUE(lap.has_missed_gate());
    EXPECT_EQ(lap.gates_passed(), 0);
    cross(1, 0.1f, 3);
    EXPECT_FALSE(lap.has_missed_gate());
    EXPECT_EQ(lap.gates_passed(), 1);
    cross(0, 0.1f, 0);
    EXPECT_TRUE(lap.has_missed_gate());
}

TEST(Lap, OnlyAQuickerOneReplacesTheBestWhoseGhostRetracesIt) {
    Session session = session_of("1-62333304-3f7f86-055");
    const float quick = drive_a_lap(session);
    EXPECT_TRUE(present(session.result()).is_best);

    session.start_lap();
    for (int step = 0; step < 26 * steps_per_second; ++step) {
        session.advance(step_s, follow_track(session.garage()));
        ASSERT_FALSE(present(session.lap()).has_missed_gate());
    }
    EXPECT_LT(glm::distance(present(session.rival_pose()).position, session.car_pose().position), 0.05f);

    session.edit_garage() = garage_of();
    drive_a_lap(session);
    EXPECT_FALSE(present(session.result()).is_best);
    EXPECT_EQ(decode_run(encode(present(session.best()))).value().seconds(), quick);
}

TEST(Lap, OneInASharedRodHasABestOfItsOwn) {
    Session session = session_of("1-12333304-3f7f86-055");
    const float own = drive_a_lap(session);

    session.edit_garage() = garage_of("1-62333304-3f7f86-055");
    session.set_shared(true);
    EXPECT_FALSE(session.best());
    const float shared = drive_a_lap(session);
    ASSERT_LT(shared, own);
    EXPECT_EQ(present(session.best()).seconds(), shared);
    EXPECT_EQ(present(session.own_best()).seconds(), own);

    session.set_shared(false);
    EXPECT_EQ(present(session.best()).seconds(), own);
}

TEST(Lap, OneFromAnotherSimulationOrYardGivesWayToAnyNewOne) {
    Session quick = session_of("1-62333304-3f7f86-055");
    drive_a_lap(quick);
    rod::Run other_version = present(quick.best());
    ++other_version.replay.simulation_version;
    rod::Run other_yard = present(quick.best());
    ++other_yard.replay.map_fingerprint;

    for (const rod::Run& foreign : {other_version, other_yard}) {
        Session session = session_of("1-12333304-3f7f86-055");
        session.offer_ghost(foreign);
        const float slow = drive_a_lap(session);
        ASSERT_GT(slow, foreign.seconds());
        EXPECT_TRUE(present(session.result()).is_best);
        session.offer_ghost(foreign);
        EXPECT_EQ(present(session.best()).seconds(), slow);
    }
}

}  // namespace
}  // namespace yard::rod
