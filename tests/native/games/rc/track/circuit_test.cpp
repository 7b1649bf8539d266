#include <gmock/gmock.h>

#include "games/rc/rivals/test_lap.h"
#include "games/rc/track/test_tracks.h"

namespace yard::rc::test {
namespace {

/// One car on a track, and someone at its keys.
struct Outing {
    explicit Outing(const Track& drawn, Mode mode = Mode::Trial, CarId id = CarId::Buggy)
        : track(in_hall(drawn)), round(track.venue, mode) {
        round.add_car(0, entrant_in(id));
    }

    [[nodiscard]] Racer& racer() { return *round.racer(0); }
    [[nodiscard]] Vec3 position() { return racer().car.pose().position; }

    /// For at most a minute.
    void hold(float pedal, float steer, const auto& is_done) {
        for (int step = 0; step < 60 * steps_per_second && !is_done(); ++step) {
            for (const Event& event : round.step({Input::from_shares(pedal, steer)}))
                recoveries += event.kind == Event::Kind::Recovered ? 1 : 0;
        }
    }
    void hold_for(float seconds, float pedal, float steer = 0) {
        hold(pedal, steer, [steps = std::make_shared<float>(seconds * steps_per_second)] { return --*steps < 0; });
    }

    RaceTrack track;
    Round round;
    int recoveries = 0;
};

Track oval_with(Piece piece) {
    Track track = oval();
    track.points[1].piece = piece;
    return track;
}

TEST(Circuit, ALoopIsDrivenByHoldingTheThrottle) {
    Track track = oval_with({Piece::Kind::Loop});
    track.points[2].position.x = 4.5f;
    Outing outing(track);
    float highest_m = 0;
    outing.hold(1, 0, [&] {
        highest_m = std::max(highest_m, outing.position().y);
        EXPECT_GT(outing.racer().car.wheels_on_ground(), 2);
        return outing.position().z > 18;
    });
    EXPECT_NEAR(highest_m, 5.95, 0.1);
    EXPECT_GT(outing.racer().car.speed_mps(), 10);
}

TEST(Circuit, EveryCarClearsARaisedJumpFromWhereItIsPutBack) {
    Track track = oval_with({Piece::Kind::Jump});
    for (TrackPoint& point : track.points) point.position.y = 3;
    for (const CarSpec& spec : all_cars()) {
        Outing outing(track, Mode::Trial, spec.car);
        outing.hold(0.35f, 0, [&] { return outing.recoveries > 0; });
        ASSERT_EQ(outing.recoveries, 1) << spec.name << " should fall short at a crawl";
        outing.hold(1, 0, [&] { return outing.position().z > 19; });
        EXPECT_EQ(outing.recoveries, 1) << spec.name;
        EXPECT_GT(outing.position().y, 3) << spec.name;
    }
}

TEST(Circuit, RailsKeepACarInButRidingThemIsSlow) {
    Outing outing(oval());
    outing.hold(1, 0, [&] { return outing.round.has_ended(); });
    ASSERT_TRUE(outing.round.has_ended());
    EXPECT_EQ(outing.recoveries, 0);
    EXPECT_GT(outing.round.steps_played(), 1.15 * drive_test_lap(outing.track).run.outcome.steps);
}

TEST(Circuit, ACarThatIsDrivenStraightIntoARailComesOffItTheRightWay) {
    for (const float degrees : {60.0f, 90.0f, 105.0f, -90.0f}) {
        Outing outing(oval());
        outing.racer().car.place({{0, 0.1f, -5}, facing(radians(degrees))});
        outing.hold_for(4, 1);
        EXPECT_GT(outing.position().z, -2) << degrees;
        EXPECT_EQ(outing.recoveries, 0) << degrees;
    }
}

TEST(Circuit, ABoostPadGivesSpeedThatFades) {
    Outing outing(oval_with({Piece::Kind::Boost}));
    outing.hold(1, 0, [&] { return outing.position().z > 8; });
    const float boosted_mps = outing.racer().car.speed_mps();
    EXPECT_GT(boosted_mps, 12.5);
    outing.hold_for(0.8f, 1);
    EXPECT_LT(outing.racer().car.speed_mps(), boosted_mps - 0.8);
}

TEST(Circuit, SandIsSlowAndIceTurnsWide) {
    const auto after = [](Surface surface, float steer) {
        Outing outing(oval_with({.width_m = 8, .surface = surface}));
        outing.hold(1, 0, [&] { return outing.position().z > 10; });
        outing.hold_for(0.4f, 1, steer);
        return outing.racer().car.velocity().linear;
    };
    EXPECT_LT(after(Surface::Sand, 0).z, 0.75 * after(Surface::Plastic, 0).z);
    EXPECT_LT(after(Surface::Ice, -1).x, 0.6 * after(Surface::Plastic, -1).x);
}

TEST(Circuit, CuttingAcrossTheFloorGainsNothing) {
    Track track = oval(20);
    for (TrackPoint& point : track.points) point.piece.kind = Piece::Kind::Floor;
    Outing outing(track);
    outing.hold_for(1.5f, 1);
    outing.hold_for(0.55f, 1, -1);
    outing.hold(1, 0, [&] { return outing.recoveries > 0; });
    EXPECT_EQ(outing.racer().checkpoints, 0);
    EXPECT_NEAR(outing.position().x, 0, 0.1);
    EXPECT_LT(outing.position().z, 0);
}

TEST(Circuit, CrossingTheLineToAndFroFinishesNothing) {
    Outing outing(oval());
    for (int time = 0; time < 3; ++time) {
        outing.hold(1, 0, [&] { return outing.position().z > -10; });
        outing.hold(-1, 0, [&] { return outing.position().z < -14; });
    }
    EXPECT_EQ(outing.racer().checkpoints, 0);
    EXPECT_FALSE(outing.round.has_ended());
}

TEST(Circuit, EvenTheSmallestLapHasToBeDriven) {
    Outing outing({.points = {{{0, 0, 0}, 0}, {{0, 0, 8}, 0}, {{3, 0, 4}}}});
    outing.hold(0.3f, 0, [&] { return outing.position().z > 8.5f; });
    EXPECT_FALSE(outing.round.has_ended());
}

TEST(Circuit, ACarOnItsRoofIsPutBackByItselfAndNotOnAnother) {
    Outing outing(oval(), Mode::Rivals);
    outing.round.add_car(1);
    outing.round.racer(1)->car.place({{0, 0.1f, -2}});
    outing.racer().car.place({{0, 0.09f, 0.2f}, rotation_about(z_axis, pi)});
    outing.hold_for(3.5f, 0);
    EXPECT_EQ(outing.recoveries, 1);
    EXPECT_EQ(outing.racer().car.wheels_on_ground(), 4);
    EXPECT_GT(glm::distance(outing.position(), outing.round.racer(1)->car.pose().position), 0.6);
}

TEST(Circuit, ALapVerifiesOnItsOwnTrackAlone) {
    Track track = generated_track(5);
    const Replay run = decode_replay(encode(drive_test_lap(in_hall(track)).run)).value();
    EXPECT_TRUE(run.outcome.won);
    EXPECT_EQ(in_hall(track).run_again(run).value().outcome, run.outcome);
    track.points[3].piece.width_m += 0.01f;
    EXPECT_THAT(in_hall(track).run_again(run).error_or(""), testing::HasSubstr("another track"));
}

}  // namespace
}  // namespace yard::rc::test
