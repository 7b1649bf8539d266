// What a client can and cannot do to a match by what it sends, and when.
#include "games/rc/online/test_rounds.h"

namespace yard::rc {
namespace {

constexpr std::uint32_t start_tick = 90;

std::string controls_for(std::uint32_t tick, Input input) {
    Controls controls{.tick = tick};
    controls.seats[0].emplace().fill(input);
    return encode(controls);
}

/// How far the first car goes in two seconds. Before each tick, its driver sends full throttle for these ticks.
float distance_m(const std::function<std::vector<std::uint32_t>(std::uint32_t now)>& ticks_to_send, int member = 1) {
    TestBed bed(1, {}, Mode::Together, runway());
    bed.open_page(member);
    for (std::uint32_t now = 0; now < start_tick + 60; ++now) {
        for (const std::uint32_t tick : ticks_to_send(now))
            EXPECT_TRUE(bed.match->receive(member, controls_for(tick, flat_out)));
        bed.match->tick();
    }
    return bed.place_of(0).z;
}

using Ticks = std::vector<std::uint32_t>;

float honest_distance_m() {
    return distance_m([](std::uint32_t now) { return Ticks{now}; });
}

TEST(RcFairness, InputsThatComeEarlyOrManyTimesGoNoFurther) {
    const float honest_m = honest_distance_m();
    EXPECT_GT(honest_m, 5);
    EXPECT_EQ(distance_m([](std::uint32_t now) { return Ticks{now + 20}; }), honest_m);
    EXPECT_EQ(distance_m([](std::uint32_t now) { return Ticks(10, now); }), honest_m);
    EXPECT_EQ(distance_m([](std::uint32_t now) { return Ticks{3 * now, 3 * now + 1, 3 * now + 2, now}; }), honest_m);
}

TEST(RcFairness, InputsThatComeLateAreNotMadeUpFor) {
    constexpr std::uint32_t woken = start_tick + 15;
    const float from_then_m = distance_m([](std::uint32_t now) { return now < woken ? Ticks() : Ticks{now}; });
    EXPECT_LT(from_then_m, honest_distance_m() - 1);
    EXPECT_EQ(distance_m([](std::uint32_t now) {
                  Ticks backlog;
                  for (std::uint32_t tick = start_tick; now >= woken && tick <= now; ++tick) backlog.push_back(tick);
                  return backlog;
              }),
              from_then_m);
}

TEST(RcFairness, InputsForTheFarFutureAndThoseOfAWatcherMoveNothing) {
    EXPECT_NEAR(distance_m([](std::uint32_t now) { return Ticks{now + net::max_lead_ticks + 1}; }), 0, 0.01);
    EXPECT_NEAR(distance_m([](std::uint32_t now) { return Ticks{now}; }, 2), 0, 0.01);
}

TEST(RcFairness, AStalledDriverBrakesAndChangesNothingForAnother) {
    Underway calm(2);
    Underway stalled(2);
    for (Underway* bed : {&calm, &stalled}) {
        for (const int member : {1, 2}) bed->screen(member).hold(flat_out);
        bed->run(2);
    }
    stalled.screen(2).up.stall_until(stalled.now_s + 5);
    stalled.screen(2).down.stall_until(stalled.now_s + 5);
    for (Underway* bed : {&calm, &stalled}) {
        bed->screen(1).seen = {};
        bed->run(4.5);
    }
    EXPECT_LT(stalled.racer(1).car.speed_mps(), 0.5);
    EXPECT_GT(stalled.place_of(0).z, 40);
    EXPECT_EQ(stalled.place_of(0), calm.place_of(0));
    EXPECT_EQ(stalled.screen(1).session.car_pose(0).position, calm.screen(1).session.car_pose(0).position);

    stalled.run(3);
    EXPECT_GT(stalled.racer(1).car.speed_mps(), 5);
    EXPECT_LT(stalled.screen(2).session.round().steps_played() - stalled.match->round().steps_played(), 30);
}

TEST(RcFairness, GarbageIsRefusedAtBothEnds) {
    Underway bed(1, with_stack(sprint(), 1));
    const std::string good = controls_for(1, flat_out);
    for (const std::string& bytes : {std::string(), std::string(100, '\xff'), good + '\0', good.substr(1)})
        EXPECT_FALSE(bed.match->receive(1, bytes));

    OnlineSession& session = bed.screen(1).session;
    EXPECT_FALSE(session.receive(""));
    EXPECT_FALSE(session.receive(std::string(100, '\xff')));
    EXPECT_FALSE(session.receive(encode(Tally{}))) << "It has too few prizes.";
    EXPECT_FALSE(session.receive(encode(ToyChanges{.moved = {1}})));
    EXPECT_FALSE(session.receive(encode(ToyChanges{.rested = {{1}}})));
    EXPECT_FALSE(session.receive(encode(Snapshot{.step = 8}))) << "It is older than the last.";
    EXPECT_FALSE(session.receive(encode(Snapshot{.step = 80'000, .toys = {{1}}})));

    bed.screen(1).hold(flat_out);
    bed.run(1);
    EXPECT_GT(bed.place_of(0).z, 1);
}

}  // namespace
}  // namespace yard::rc
