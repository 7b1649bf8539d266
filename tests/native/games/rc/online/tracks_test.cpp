// A party's race on a track, with rivals.
#include "games/rc/online/test_rounds.h"
#include "games/rc/sim/standings.h"
#include "games/rc/track/test_tracks.h"

namespace yard::rc {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;

/// With a jump, a wall ride and a loop.
RaceTrack stunt_track(int laps = 2) {
    using enum Piece::Kind;
    return rc::test::in_hall({.laps = laps,
                              .car = CarId::Rally,
                              .points = {{{0, 0, -30}, 0, {.has_rails = false}},
                                         {{0, 0, -12}, 0, {Jump}},
                                         {{0, 0, 12}, 0},
                                         {{0, 0, 30}, 0, {Wall}},
                                         {{20, 0, 30}, 180},
                                         {{20, 0, 10}, {}, {Loop}},
                                         {{20, 0, -10}},
                                         {{20, 0, -30}, 180}}});
}

struct TrackRace : TestBed {
    TrackRace(int members, const char* rivals, int laps = 2) : TestBed(members, distant, stunt_track(laps), rivals) {}
    ~TrackRace() { EXPECT_EQ(refusals, 0); }

    [[nodiscard]] int rivals() const {
        int count = 0;
        for (std::size_t index = 0; index < max_racers; ++index)
            count += match->round().racer(index) != nullptr && racer(index).is_rival ? 1 : 0;
        return count;
    }
    [[nodiscard]] bool run_to_end() {
        return run_until([this] { return match->round().has_ended(); }, 120);
    }
};

TEST(RcOnlineTrack, RivalsFillTheGridInTheTracksCarAndEveryScreenSeesOneResult) {
    TrackRace bed(2, "medium");
    EXPECT_EQ(bed.rivals(), 6);
    ASSERT_TRUE(bed.run_to_end());
    bed.run(0.3);
    const Sightings seen = bed.seen_by_all();
    EXPECT_LT(quantile(seen.pack_corrections_m, 0.95), chassis::body_size.z / 2);
    EXPECT_LT(bed.most_bytes_per_second(packet_header_bytes), 6000);
    for (const auto& [member, screen] : bed.screens) {
        const Round& round = screen->session.round();
        EXPECT_EQ(round.tally(), bed.match->round().tally());
        EXPECT_EQ(running_order(round), running_order(bed.match->round()));
        EXPECT_TRUE(round.racer(7)->is_rival);
        EXPECT_EQ(round.racer(7)->car.handling(), spec_of(CarId::Rally).handling);
    }
    EXPECT_EQ(bed.racer(0).car.handling(), bed.racer(7).car.handling());
}

TEST(RcOnlineTrack, ACarAloneIsNeverCorrectedOverJumpsLoopsAndRecoveries) {
    TrackRace bed(1, "none");
    EXPECT_EQ(bed.rivals(), 0);
    ASSERT_TRUE(bed.run_until([&] { return bed.match->round().laps_done(bed.racer(0)) == 1; }, 60));
    // It steers off the track and is put back, and then asks to be.
    bed.screen(1).hold(Input::from_shares(0.6f, 0.4f));
    ASSERT_TRUE(bed.run_until([&] { return bed.screen(1).count(Event::Kind::Recovered, 0) == 1; }, 30));
    bed.screen(1).hold({});
    bed.run(1);
    bed.screen(1).hold({.recover = true});
    bed.run(1);
    EXPECT_EQ(bed.screen(1).count(Event::Kind::Recovered, 0), 2);
    EXPECT_EQ(quantile(bed.seen_by_all().lone_corrections_m, 1), 0);
}

TEST(RcOnlineTrack, RivalsNeitherEndTheRaceNorAreWaitedForNorStandInThePartysResult) {
    TrackRace bed(1, "hard", 1);
    const Screen::Driving expert = bed.screen(1).driving;
    bed.screen(1).hold({});
    bed.run(70);
    EXPECT_TRUE(bed.racer(7).finished_at);
    EXPECT_FALSE(bed.match->round().has_ended());
    bed.screen(1).driving = expert;
    ASSERT_TRUE(bed.run_to_end());
    EXPECT_THAT(bed.match->standings(), ElementsAre(FieldsAre(1, -8, _, true)));

    TrackRace easy(1, "easy");
    ASSERT_TRUE(easy.run_to_end());
    EXPECT_EQ(easy.racer(0).finished_at, easy.match->round().steps_played());
    const std::size_t last = running_order(easy.match->round()).back();
    EXPECT_FALSE(easy.racer(last).finished_at);
    EXPECT_FALSE(has_place(easy.match->round(), last));
    EXPECT_TRUE(has_place(easy.match->round(), 0));
    EXPECT_TRUE(has_place(bed.match->round(), 7));
}

TEST(RcOnlineTrack, ARivalDrivesOnInTheCarOfAMemberWhoLeaves) {
    TrackRace bed(2, "hard");
    ASSERT_TRUE(bed.run_until([&] { return bed.racer(1).checkpoints == 1; }, 30));
    bed.disconnect(2);
    bed.match->retire(2);
    bed.run(1);
    EXPECT_EQ(bed.racer(1).checkpoints, 1);
    EXPECT_TRUE(bed.screen(1).session.round().racer(1)->is_rival);
    EXPECT_TRUE(bed.run_until([&] { return bed.racer(1).checkpoints == 3; }, 30));
    EXPECT_EQ(bed.match->standings().at(1).merit, std::nullopt);
}

TEST(RcOnlineTrack, ASecondSeatTakesARivalsCarFromTheGrid) {
    TrackRace bed(1, "hard");
    bed.run(15);
    bed.screen(1).plug({0, 1});
    ASSERT_TRUE(bed.run_until([&] { return bed.screen(1).session.racer_of(1).has_value(); }, 2));
    EXPECT_EQ(bed.rivals(), 6);
    EXPECT_EQ(bed.racer(yard::test::present(bed.screen(1).session.racer_of(1))).checkpoints, 0);
}

TEST(RcOnlineTrack, AfterTheServerIsKilledTheRaceGoesOnFromWhereTheCarsWere) {
    TrackRace bed(2, "medium");
    ASSERT_TRUE(bed.run_until([&] { return bed.racer(7).checkpoints == 2; }, 40));
    const Vec3 place = bed.place_of(7);
    bed.restart_server();
    EXPECT_EQ(bed.rivals(), 6);
    EXPECT_LT(glm::distance(bed.place_of(7), place), 0.01);
    ASSERT_TRUE(bed.run_to_end());
    EXPECT_TRUE(bed.racer(0).finished_at && bed.racer(1).finished_at);
    EXPECT_GE(bed.match->round().laps_done(bed.racer(7)), 1);
}

TEST(RcOnlineTrack, ACarThatWasSavedOffTheCourseIsPutBackInItsOwnPartOfTheLap) {
    const RaceTrack track = stunt_track();
    Round round(track.venue, Mode::Versus, Round::Role::Server);
    round.add_car(0);
    Tally tally = round.tally();
    tally.racers[0].checkpoints = 1;
    round.restore(tally, 0);
    round.racer(0)->car.place({{-30, chassis::ride_height_m, 0}});
    for (int step = 0; step < 2 * TrackCircuit::lost_steps; ++step) round.step({});
    EXPECT_EQ(round.racer(0)->place.steps_lost, 0);
    EXPECT_EQ(round.racer(0)->checkpoints, 1);
}

}  // namespace
}  // namespace yard::rc
