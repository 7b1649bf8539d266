#include "server/http/event_loop.h"

#include <future>
#include <latch>
#include <stdexcept>

#include <gtest/gtest.h>

namespace yard::server {
namespace {

using namespace std::chrono_literals;

/// Counts its calls, and stops after the third.
EventLoop::Timer three_calls(int& count) {
    return [&count](std::chrono::nanoseconds) { return ++count < 3; };
}

void let_timers_end(EventLoop& loop) { loop.finish(std::chrono::steady_clock::now() + 1h); }

TEST(EventLoop, AJobDoesNotWaitForTheNextTimer) {
    int calls = 0;
    std::latch is_ticking(1);
    std::promise<int> calls_before_job;
    EventLoop loop;
    loop.post([&] {
        loop.repeat(24h * 365 * 100, three_calls(calls));
        is_ticking.count_down();
    });
    is_ticking.wait();
    loop.post([&] { calls_before_job.set_value(calls); });
    EXPECT_EQ(calls_before_job.get_future().get(), 0);
}

TEST(EventLoop, WorkThatNeverRunsOutDoesNotStopTheTimers) {
    int calls = 0;
    std::promise<int> calls_when_done;
    std::function<void()> flood;
    EventLoop loop;
    flood = [&] { calls < 3 ? loop.post(flood) : calls_when_done.set_value(calls); };
    loop.post([&] {
        loop.repeat(1ms, three_calls(calls));
        flood();
    });
    EXPECT_EQ(calls_when_done.get_future().get(), 3);
}

TEST(EventLoop, EachOfManyTimersRunsUntilItStopsOrFails) {
    std::vector<int> counts(40);
    int failures = 0;
    EventLoop loop;
    loop.post([&] {
        loop.repeat(1ms, [&](std::chrono::nanoseconds) -> bool {
            ++failures;
            throw std::runtime_error("a fault");
        });
        for (int& count : counts) loop.repeat(1ms, three_calls(count));
    });
    let_timers_end(loop);
    EXPECT_EQ(failures, 1);
    EXPECT_EQ(counts, std::vector(40, 3));
}

}  // namespace
}  // namespace yard::server
