// Who drives which car of an online round, and who watches.
#include <set>

#include "games/rc/online/test_rounds.h"

namespace yard::rc {
namespace {

constexpr double past_seat_hold_s = 1.0 * Match::seat_hold_ticks / net::ticks_per_second;

TEST(RcOnlineSeats, SplitScreensFillTheEightCarsAndANinthSeatWatches) {
    Underway bed(3);
    for (const int member : {1, 2}) bed.screen(member).plug({0, 1, 2, 3});
    bed.screen(1).driving = flat_out_with(2);
    bed.run(2);
    EXPECT_EQ(bed.cars(), 8);
    const OnlineSession& first = bed.screen(1).session;
    const OnlineSession& second = bed.screen(2).session;
    const OnlineSession& short_of_cars = first.racer_of(3) ? second : first;
    EXPECT_TRUE(short_of_cars.racer_of(2));
    EXPECT_EQ(short_of_cars.racer_of(3), std::nullopt);
    EXPECT_TRUE(short_of_cars.racer_seen_by(3));
    EXPECT_TRUE(short_of_cars.can_watch());

    std::set<Colour> colours;
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        const bool is_driven = racer == first.racer_of(2);
        EXPECT_EQ(bed.place_of(racer).z > 1, is_driven) << racer;
        EXPECT_EQ(bed.screen(3).session.liveries()[racer].label == "Driver 1 P3", is_driven);
        if (racer >= 3) colours.insert(bed.screen(3).session.colour_of(racer));
    }
    EXPECT_EQ(colours.size(), 5);
}

TEST(RcOnlineSeats, AFreedCarGoesToASeatThatWasWaiting) {
    Underway bed(7);
    bed.screen(1).plug({0, 1});
    bed.run(1);
    bed.screen(2).plug({0, 1});
    bed.run(past_seat_hold_s);
    ASSERT_EQ(bed.screen(1).session.racer_of(1), 7);
    ASSERT_EQ(bed.screen(2).session.racer_of(1), std::nullopt);

    bed.screen(1).session.drop(1);
    bed.run(1.5);
    EXPECT_EQ(bed.screen(1).session.racer_seen_by(1), std::nullopt);
    EXPECT_EQ(bed.screen(2).session.racer_of(1), 7);
    EXPECT_EQ(bed.screen(3).session.liveries()[7].label, "Driver 2 P2");
}

TEST(RcOnlineSeats, ACarThatIsFreedLeavesEveryScreenButAMembersLastStays) {
    Underway bed(2);
    bed.screen(1).plug({0, 1});
    bed.run(past_seat_hold_s);
    ASSERT_NE(bed.screen(2).session.round().racer(2), nullptr);
    bed.screen(1).session.drop(1);
    bed.screen(1).session.drop(0);
    bed.run(1.5);
    EXPECT_EQ(bed.cars(), 2);
    EXPECT_EQ(bed.screen(2).session.round().racer(2), nullptr);
    EXPECT_NE(bed.screen(2).session.round().racer(0), nullptr);
}

TEST(RcOnlineSeats, ACarThatHasFinishedKeepsItsPlaceWhenItsSeatIsFreed) {
    Underway bed(2, sprint(), Mode::Race);
    bed.screen(1).plug({0, 1});
    bed.run(past_seat_hold_s);
    bed.screen(1).driving = flat_out_with(1);
    ASSERT_TRUE(bed.run_until([&] { return bed.racer(2).finished_at.has_value(); }, 6));
    bed.screen(1).session.drop(1);
    bed.screen(2).hold(flat_out);
    ASSERT_TRUE(bed.run_to_end(31));
    EXPECT_EQ(bed.match->round().winner(), 2);
    EXPECT_GT(bed.match->standings()[0].merit, bed.match->standings()[1].merit);
}

TEST(RcOnlineSeats, TheCarOfSomeoneWhoHasLeftThePartyGoesToASeatThatWasWaiting) {
    Underway bed(max_racers);
    bed.screen(1).plug({0, 1});
    bed.disconnect(2);
    bed.run(1);
    ASSERT_EQ(bed.screen(1).session.racer_of(1), std::nullopt);

    bed.match->retire(2);
    bed.run(1);
    EXPECT_EQ(bed.screen(1).session.racer_of(1), 1);
    EXPECT_EQ(bed.screen(3).session.liveries()[1].label, "Driver 1 P2");
}

TEST(RcOnlineSeats, ARaceKeepsThePlaceOfSomeoneWhoHasLeftAndWaitsForNoCarOfTheirs) {
    Underway bed(3, sprint(), Mode::Race);
    for (const int member : {1, 2}) bed.screen(member).hold(flat_out);
    ASSERT_TRUE(bed.run_until([&] { return bed.racer(0).finished_at && bed.racer(1).finished_at; }, 6));
    for (const int member : {1, 3}) {
        bed.disconnect(member);
        bed.match->retire(member);
    }
    ASSERT_TRUE(bed.run_to_end(1));
    bed.run(0.5);
    EXPECT_NE(bed.screen(2).session.round().racer(0), nullptr);
    EXPECT_EQ(bed.screen(2).session.round().racer(2), nullptr);
}

TEST(RcWatching, AWatcherMovesOnFromACarThatGoesUntilThereIsNone) {
    Underway bed(2);
    const OnlineSession& watcher = bed.open_page(3).session;
    for (const int member : {1, 2}) {
        bed.run(1);
        EXPECT_EQ(watcher.racer_seen_by(0), member - 1);
        bed.disconnect(member);
        bed.match->retire(member);
    }
    bed.run(1);
    EXPECT_EQ(watcher.racer_seen_by(0), std::nullopt);
}

TEST(RcWatching, SomeoneWithNoCarGoesRoundThemAllAndSeesEachWhereItIs) {
    Venue venue = runway();
    for (std::size_t racer = 0; racer < 3; ++racer) venue.starts[racer].position.z = 40.0f * racer;
    Underway bed(3, venue);
    OnlineSession& watcher = bed.open_page(4).session;
    bed.run(0.5);
    EXPECT_EQ(watcher.racer_of(0), std::nullopt);
    for (const std::size_t racer : {0, 1, 2, 0}) {
        EXPECT_EQ(watcher.racer_seen_by(0), racer);
        EXPECT_LT(glm::distance(watcher.shot(0).eye, bed.place_of(racer)), 4);
        ASSERT_TRUE(watcher.can_watch());
        watcher.watch_next();
        bed.run(0.1);
    }
}

TEST(RcWatching, ADriverCanWatchOthersOnlyAfterFinishing) {
    Underway bed(2, sprint(), Mode::Race);
    OnlineSession& session = bed.screen(1).session;
    EXPECT_FALSE(session.can_watch());
    session.watch_next();
    bed.screen(1).hold(flat_out);
    bed.run(0.1);
    EXPECT_EQ(session.racer_seen_by(0), 0);

    ASSERT_TRUE(bed.run_until([&] { return session.can_watch(); }, 6));
    session.watch_next();
    bed.run(0.1);
    EXPECT_EQ(session.racer_seen_by(0), 1);
}

TEST(RcWatching, EveryoneIsShownEachDriversRoundTrip) {
    for (const double round_trip_ms : {20, 150, 300}) {
        TestBed bed(2, {round_trip_ms / 1000}, Mode::Together, runway());
        bed.run(4);
        for (const std::size_t racer : {0, 1}) {
            // The server reads its sockets once a tick, and the screen sends once in one.
            EXPECT_NEAR(bed.screen(1).session.delay_ms(racer).value_or(-100), round_trip_ms + 35, 35);
        }
        EXPECT_EQ(bed.screen(1).session.delay_ms(2), std::nullopt);
    }
}

}  // namespace
}  // namespace yard::rc
