// What players see over a poor network.
#include "games/rc/online/test_rounds.h"
#include "games/rc/sim/standings.h"

namespace yard::rc {
namespace {

using testing::Gt;
using testing::SizeIs;

constexpr float half_a_car_m = chassis::body_size.z / 2;

TEST(RcPrediction, EightModelDriversRaceAt150MsWithSmallCorrectionsAndOneResult) {
    TestBed bed(max_racers, distant);
    ASSERT_TRUE(bed.run_until([&] { return bed.match->round().has_ended(); }, 300));
    bed.run(0.3);

    const Sightings seen = bed.seen_by_all();
    ASSERT_THAT(seen.lone_corrections_m, SizeIs(Gt(1000)));
    ASSERT_THAT(seen.contact_corrections_m, SizeIs(Gt(100)));
    EXPECT_EQ(quantile(seen.lone_corrections_m, 1), 0);
    EXPECT_LT(quantile(seen.pack_corrections_m, 0.95), half_a_car_m);
    EXPECT_LT(quantile(seen.contact_corrections_m, 0.95), half_a_car_m);
    EXPECT_LT(seen.largest_jump_m, half_a_car_m);
    EXPECT_LT(bed.most_bytes_per_second(packet_header_bytes), 6000);
    EXPECT_EQ(bed.refusals, 0);
    EXPECT_TRUE(bed.match->round().winner());
    for (const auto& [member, screen] : bed.screens) {
        EXPECT_EQ(screen->session.round().tally(), bed.match->round().tally());
        EXPECT_EQ(running_order(screen->session.round()), running_order(bed.match->round()));
    }
}

class RcPoorNetwork : public testing::TestWithParam<test::Network> {};

TEST_P(RcPoorNetwork, ModelDriversStillGetOnAndNothingJumps) {
    TestBed bed(max_racers, GetParam());
    bed.run(30);
    int stars = 0;
    for (std::size_t racer = 0; racer < max_racers; ++racer) stars += bed.racer(racer).checkpoints;
    EXPECT_GE(stars, 3 * static_cast<int>(max_racers));
    EXPECT_LT(bed.seen_by_all().largest_jump_m, half_a_car_m);
    EXPECT_EQ(bed.refusals, 0);
}

INSTANTIATE_TEST_SUITE_P(, RcPoorNetwork,
                         testing::Values(test::Network{0.15, 0.03, 0.01}, test::Network{0.3, 0.03, 0.002}),
                         [](const auto& each) { return each.index == 0 ? "LosingPackets" : "At300Ms"; });

TEST(RcPrediction, OnesOwnCarAnswersInTheNextFrame) {
    Underway bed(2);
    bed.run(1);
    const OnlineSession& session = bed.screen(1).session;
    const float before_m = session.car_pose(0).position.z;
    bed.screen(1).hold(flat_out);
    bed.run(frame_s);
    EXPECT_GT(session.round().racer(0)->car.forward_mps(), 0.02);
    EXPECT_GT(session.car_pose(0).position.z, before_m + 1e-5);
    EXPECT_LT(bed.racer(0).car.speed_mps(), 0.01);
}

/// The first car's hit is on its screen first, and is told of once, however often its step is run again.
void expect_felt_early_and_once(Underway& bed, const std::function<bool(const Round&)>& is_hit) {
    Screen& screen = bed.screen(1);
    const auto impacts = [&] {
        // Further on, it catches up and hits again.
        return std::ranges::count_if(screen.seen.events,
                                     [](const Event& event) { return event.racer == 0 && event.point.z < 6.3; });
    };
    screen.hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return impacts() > 0; }, 5));
    EXPECT_TRUE(is_hit(screen.session.round()));
    bed.run(distant.round_trip_s / 3);
    EXPECT_FALSE(is_hit(bed.match->round()));
    bed.run(distant.round_trip_s + 0.05);
    EXPECT_TRUE(is_hit(bed.match->round()));
    EXPECT_EQ(impacts(), 1);
}

TEST(RcPrediction, AHitOnACarIsFeltBeforeTheServerHasIt) {
    Venue venue = runway();
    venue.starts[1].position = {0, 0, 6};
    Underway bed(2, venue);
    expect_felt_early_and_once(bed, [](const Round& round) { return round.racer(1)->car.speed_mps() > 0.5; });
}

TEST(RcPrediction, AHitOnAToyIsFeltBeforeTheServerHasIt) {
    Underway bed(1, with_stack(runway(), 1));
    expect_felt_early_and_once(
        bed, [](const Round& round) { return glm::length(round.world().state_of_loose(0).velocity.linear) > 0.5; });
}

TEST(RcPrediction, TheCountdownIsHeardOnceAndNobodyMovesBeforeItEnds) {
    TestBed bed(2, distant, Mode::Race, sprint());
    for (const int member : {1, 2}) bed.screen(member).hold(flat_out);
    bed.run(2.7);
    EXPECT_EQ(bed.place_of(0).z, 0);
    EXPECT_NEAR(bed.screen(1).session.car_pose(0).position.z, 0, 1e-4);
    bed.run(1);
    EXPECT_GT(bed.place_of(0).z, 0.3);
    EXPECT_EQ(bed.place_of(0).z, bed.place_of(1).z);
    EXPECT_GE(bed.screen(1).count(Event::Kind::Count), 2);
    EXPECT_EQ(bed.screen(1).count(Event::Kind::Go), 1);
}

}  // namespace
}  // namespace yard::rc
