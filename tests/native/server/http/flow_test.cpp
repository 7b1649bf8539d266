// What keeps a slow or greedy client from costing the others anything.
#include <latch>

#include <gmock/gmock.h>

#include "server/common/rate_limit.h"
#include "server/common/worker.h"
#include "server/http/send_queue.h"

namespace yard::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

std::vector<std::string> drained(SendQueue& queue) {
    std::vector<std::string> messages;
    while (const Body message = queue.pop()) messages.push_back(*message);
    return messages;
}

TEST(SendQueue, AStaleSnapshotGivesWayAndTheRestKeepTheirOrder) {
    SendQueue queue(100);
    EXPECT_TRUE(queue.push(make_body("roster"), Delivery::Certain));
    EXPECT_TRUE(queue.push(make_body("snapshot 1"), Delivery::Latest));
    EXPECT_TRUE(queue.push(make_body("geometry"), Delivery::Certain));
    EXPECT_TRUE(queue.push(make_body("snapshot 2"), Delivery::Latest));
    EXPECT_THAT(drained(queue), ElementsAre("roster", "geometry", "snapshot 2"));
}

TEST(SendQueue, SnapshotsAloneNeverFillItButOtherMessagesDo) {
    SendQueue queue(10);
    for (int tick = 0; tick < 100; ++tick) ASSERT_TRUE(queue.push(make_body("12345"), Delivery::Latest));
    EXPECT_TRUE(queue.push(make_body("12345"), Delivery::Certain));
    EXPECT_FALSE(queue.push(make_body("1"), Delivery::Certain));
    EXPECT_EQ(drained(queue).size(), 2);
    EXPECT_TRUE(queue.push(make_body("1234567890"), Delivery::Certain));
}

int burst(RateLimit& limit, RateLimit::Clock::time_point now) {
    int count = 0;
    while (limit.allows(now)) ++count;
    return count;
}

TEST(RateLimit, AllowsTheRateAndSavesUpNoMoreThanItsMemory) {
    RateLimit limit(10ms, 2s);
    const RateLimit::Clock::time_point start;
    EXPECT_EQ(burst(limit, start), 200);
    EXPECT_EQ(burst(limit, start + 1s), 100);
    EXPECT_EQ(burst(limit, start + 1h), 200);
}

TEST(Worker, RefusesWorkBeyondItsQueueRatherThanWait) {
    std::latch has_begun(1);
    std::latch may_end(1);
    std::latch has_run_the_next(1);
    Worker worker(1, 1);
    ASSERT_TRUE(worker.try_post([&] {
        has_begun.count_down();
        may_end.wait();
    }));
    has_begun.wait();
    EXPECT_TRUE(worker.try_post([&] { has_run_the_next.count_down(); }));
    EXPECT_FALSE(worker.try_post([] {}));
    may_end.count_down();
    has_run_the_next.wait();
}

}  // namespace
}  // namespace yard::server
