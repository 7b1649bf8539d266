#include "server/http/event_loop.h"

#include <future>
#include <latch>
#include <stdexcept>

#include <gtest/gtest.h>

namespace yard::server {
namespace {

using namespace std::chrono_literals;

/// Counts its beats, and stops after the third.
EventLoop::Timer three_beats(int& count) {
    return [&count](std::chrono::nanoseconds) { return ++count < 3; };
}

void let_beats_end(EventLoop& loop) { loop.finish(std::chrono::steady_clock::now() + 1h); }

TEST(EventLoop, AJobDoesNotWaitForTheNextBeat) {
    int timers = 0;
    std::latch is_ticking(1);
    std::promise<int> beats_before_job;
    EventLoop loop;
    loop.post([&] {
        loop.repeat(24h * 365 * 100, three_beats(timers));
        is_ticking.count_down();
    });
    is_ticking.wait();
    loop.post([&] { beats_before_job.set_value(timers); });
    EXPECT_EQ(beats_before_job.get_future().get(), 0);
}

TEST(EventLoop, WorkThatNeverRunsOutDoesNotStopTheBeats) {
    int timers = 0;
    std::promise<int> beats_when_done;
    std::function<void()> flood;
    EventLoop loop;
    flood = [&] { timers < 3 ? loop.post(flood) : beats_when_done.set_value(timers); };
    loop.post([&] {
        loop.repeat(1ms, three_beats(timers));
        flood();
    });
    EXPECT_EQ(beats_when_done.get_future().get(), 3);
}

TEST(EventLoop, EachOfManyBeatsRunsUntilItStopsOrFails) {
    std::vector<int> counts(40);
    int failures = 0;
    EventLoop loop;
    loop.post([&] {
        loop.repeat(1ms, [&](std::chrono::nanoseconds) -> bool {
            ++failures;
            throw std::runtime_error("a fault");
        });
        for (int& count : counts) loop.repeat(1ms, three_beats(count));
    });
    let_beats_end(loop);
    EXPECT_EQ(failures, 1);
    EXPECT_EQ(counts, std::vector(40, 3));
}

}  // namespace
}  // namespace yard::server
