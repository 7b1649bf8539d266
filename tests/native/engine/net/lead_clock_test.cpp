#include "engine/net/lead_clock.h"

#include <gtest/gtest.h>

#include "engine/net/room_game.h"
#include "support/test_link.h"

namespace yard::net {
namespace {

/// A client at 120 frames a second, and a server that answers every other tick.
struct Exchange {
    explicit Exchange(double round_trip_s) : up({round_trip_s}, 1), down({round_trip_s}, 2) {}

    void run(int seconds) {
        late_ticks = 0;
        for (int left = seconds * frames_per_second; left > 0; --left) {
            const double now_s = 1.0 * ++frames / frames_per_second;
            if (frames % frames_per_tick == 0) serve(now_s);
            play(now_s);
        }
    }

    void serve(double now_s) {
        for (const std::string& end : up.take_arrivals(now_s)) heard = std::stoul(end);
        late_ticks += heard <= served ? 1 : 0;
        if (++served % 2 == 0) down.send(std::to_string(heard) + ' ' + std::to_string(served), now_s);
    }

    void play(double now_s) {
        for (const std::string& answer : down.take_arrivals(now_s)) {
            newest = std::stoul(answer.substr(answer.find(' ')));
            clock.note_heard(std::stoul(answer), newest);
        }
        const double before = clock.tick();
        clock.advance(pace / frames_per_second);
        clock.keep_ahead_of(newest);
        largest_slew = std::max(largest_slew, std::abs((clock.tick() - before) * frames_per_tick / pace - 1));
        while (sent + 1 <= clock.tick()) {
            up.send(std::to_string(++sent), now_s);
            clock.note_sent(sent, clock.tick() - sent);
        }
    }

    [[nodiscard]] double lead_ticks() const { return clock.tick() - 1.0 * frames / frames_per_tick; }

    static constexpr int frames_per_tick = 4;
    static constexpr int frames_per_second = frames_per_tick * ticks_per_second;

    LeadClock clock;
    test::Link up, down;
    double pace = 1;  ///< Of the client's clock.
    int frames = 0;
    std::uint32_t sent = 0, heard = 0, served = 0, newest = 0;
    int late_ticks = 0;
    double largest_slew = 0;
};

TEST(LeadClock, ItSettlesJustFarEnoughAheadForEveryInputToBeInTime) {
    for (const double round_trip_s : {0.01, 0.15, 0.6}) {
        Exchange exchange(round_trip_s);
        exchange.run(10);
        exchange.run(5);
        EXPECT_EQ(exchange.late_ticks, 0) << round_trip_s;
        EXPECT_LT(exchange.lead_ticks(), round_trip_s / 2 * ticks_per_second + 2) << round_trip_s;
    }
}

TEST(LeadClock, ItFollowsAClockThatRunsFastOrSlowWithNoJolt) {
    for (const double pace : {0.998, 1.002}) {
        Exchange exchange(0.15);
        exchange.pace = pace;
        exchange.run(10);
        exchange.largest_slew = 0;
        exchange.run(120);
        EXPECT_LT(exchange.late_ticks, 120) << pace;
        EXPECT_NEAR(exchange.lead_ticks(), 3, 1.5) << pace;
        EXPECT_LT(exchange.largest_slew, 0.061) << pace;
    }
}

TEST(LeadClock, OneLostPacketDoesNotAddItsStallToTheLead) {
    Exchange exchange(0.15);
    exchange.run(10);
    const double before = exchange.lead_ticks();
    exchange.up.stall_until(10.3);
    exchange.run(2);
    EXPECT_GT(exchange.late_ticks, 3);
    EXPECT_NEAR(exchange.lead_ticks(), before, 0.5);
}

TEST(LeadClock, ItJumpsAheadOnlyOfAServerThatHasOvertakenIt) {
    LeadClock clock;
    clock.keep_ahead_of(1000);
    const double ahead = clock.tick();
    EXPECT_NEAR(ahead, 1003, 2);
    clock.keep_ahead_of(1001);
    EXPECT_EQ(clock.tick(), ahead);
}

}  // namespace
}  // namespace yard::net
