// Connections that drop, pages that reload or are hidden, and servers that restart.
#include "games/rc/online/match_save.h"
#include "games/rc/online/test_rounds.h"
#include "support/files.h"
#include "support/present.h"

namespace yard::rc {
namespace {

/// By how many steps the screen is ahead of the server.
int lead_steps(Underway& bed, int member) {
    return bed.screen(member).session.round().steps_played() - bed.match->round().steps_played();
}

TEST(RcReturning, ACarWaitsForADriverWhoDropsAndIsTheirsAgain) {
    Underway bed(2, sprint(), Mode::Hunt);
    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return bed.racer(0).score > 0; }, 5));
    bed.disconnect(1);
    bed.run(4);
    EXPECT_LT(bed.racer(0).car.speed_mps(), 0.5);
    EXPECT_EQ(bed.screen(2).session.delay_ms(0), std::nullopt);

    bed.screen(1).hold({});
    bed.connect(1);
    bed.run(0.5);
    EXPECT_LT(bed.error_m(1, 0), 0.1);
    EXPECT_EQ(bed.screen(1).session.round().tally(), bed.match->round().tally());
    bed.screen(1).hold(flat_out);
    bed.run(1);
    EXPECT_GT(bed.racer(0).car.speed_mps(), 2);
}

TEST(RcReturning, AReloadHoldsTheCarsOfASplitScreenForAWhile) {
    Underway bed(1);
    bed.screen(1).plug({0, 1, 2});
    bed.screen(1).driving = flat_out_with(1);
    bed.run(3);
    ASSERT_EQ(bed.cars(), 3);

    bed.open_page(1).hold({});
    bed.run(10);
    EXPECT_EQ(bed.cars(), 3);
    bed.screen(1).plug({0, 1});
    bed.run(6);
    EXPECT_EQ(bed.cars(), 2);
    EXPECT_EQ(bed.screen(1).session.racer_of(1), 1);
    EXPECT_GT(bed.place_of(1).z, 5);
}

TEST(RcReturning, ASecondPlayerWhoWasLeftAloneKeepsTheirCarThroughAReload) {
    Underway bed(1);
    bed.screen(1).plug({0, 1});
    bed.screen(1).driving = flat_out_with(1);
    bed.run(3);
    bed.screen(1).session.drop(0);
    bed.run(13);
    ASSERT_EQ(bed.cars(), 1);

    bed.open_page(1).hold({});
    bed.run(1);
    EXPECT_EQ(bed.cars(), 1);
    EXPECT_EQ(bed.screen(1).session.racer_of(0), 1);
}

TEST(RcReturning, AHiddenTabComesBackToThePresentWithNoBacklog) {
    Underway bed(2, open_goal(), Mode::Football);
    Screen& hidden = bed.screen(2);
    hidden.is_hidden = true;
    bed.screen(1).hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return bed.match->round().scoreline().goals[0] == 3; }, 60));
    bed.screen(1).hold({});
    bed.run(60);

    hidden.seen = {};
    const std::size_t sent = hidden.up.messages_sent;
    hidden.is_hidden = false;
    bed.run(frame_s);
    EXPECT_EQ(hidden.session.round().scoreline().goals[0], 3);
    EXPECT_NEAR(lead_steps(bed, 2), 15, 15);
    EXPECT_LT(bed.error_m(2, 0), 0.05);
    EXPECT_LT(hidden.up.messages_sent - sent, 10);
    EXPECT_THAT(hidden.seen.events, testing::IsEmpty());
}

TEST(RcReturning, ARestartedServerCountsDownAndGoesOnFromItsSave) {
    Underway bed(2, sprint(), Mode::Hunt);
    bed.screen(1).hold(flat_out);
    bed.run(3);
    const Tally tally = bed.match->round().tally();
    const int steps_left = bed.match->round().steps_left();
    const Vec3 place = bed.place_of(0);
    ASSERT_EQ(tally.racers[0].score, 2 * Round::prize_points);

    bed.restart_server();
    bed.run(2);
    EXPECT_EQ(bed.match->round().tally(), tally);
    EXPECT_EQ(bed.match->round().steps_left(), steps_left);
    EXPECT_LT(glm::distance(bed.place_of(0), place), 0.001);
    EXPECT_LT(bed.error_m(2, 0), 0.01);
    EXPECT_GT(bed.screen(2).session.steps_to_start(), 0);

    bed.screen(2).hold(flat_out);
    ASSERT_TRUE(bed.run_to_end(6));
    EXPECT_EQ(bed.match->round().winner(), 0);
}

TEST(RcMatchSave, VersionOneIsStillReadAndWrittenAlike) {
    const std::string bytes = test::read_file(test::checkout / "tests/fixtures/rc-match-version-1.bin");
    const MatchSave save = test::present(read_match(bytes, sprint()));
    const Driver second = test::present(save.lineup.drivers[2]);
    EXPECT_EQ(second.member, 1);
    EXPECT_EQ(second.player, 1);
    EXPECT_EQ(second.livery.label, "Driver 1 P2");
    EXPECT_EQ(save.tally.racers[0].score, 200);
    EXPECT_THAT(save.tally.taken, testing::ElementsAre(true, true, false));
    EXPECT_EQ(save.tally.ends_at, 120 * steps_per_second);
    EXPECT_EQ(save.snapshot.steps_played, 360);
    const physics::BodyState car = unpack(test::present(save.snapshot.cars[0]).car.body);
    EXPECT_NEAR(car.pose.position.z, 17.51, 0.01);
    EXPECT_NEAR(car.velocity.linear.z, 10.30, 0.01);
    EXPECT_NEAR((car.pose.rotation * z_axis).z, 1, 0.01);
    EXPECT_EQ(write_match(save), bytes);
}

TEST(RcMatchSave, OneThatIsCutShortNewerOrOfAnotherVenueIsNotRead) {
    const std::string bytes = Underway(2, sprint(), Mode::Hunt).match->save().bytes;
    EXPECT_TRUE(read_match(bytes, sprint()));
    EXPECT_FALSE(read_match(bytes, runway()));
    EXPECT_FALSE(read_match('\2' + bytes.substr(1), sprint()));
    EXPECT_FALSE(read_match(bytes + '\0', sprint()));
    for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(read_match(bytes.substr(0, size), sprint()));
}

}  // namespace
}  // namespace yard::rc
