#include "engine/net/input_queue.h"

#include <gmock/gmock.h>

namespace yard::net {
namespace {

using testing::Pointee;

TEST(InputQueue, AnInputWaitsForItsTickAndStandsInUntilTheNext) {
    InputQueue<char> queue;
    queue.offer(5, 'a', 0);
    queue.offer(8, 'b', 0);
    EXPECT_EQ(queue.heard(), 9);
    EXPECT_EQ(queue.at(4), nullptr);
    EXPECT_THAT(queue.at(5), Pointee('a'));
    EXPECT_THAT(queue.at(7), Pointee('a'));
    EXPECT_THAT(queue.at(8), Pointee('b'));
}

TEST(InputQueue, ATickCannotBeSentAgainOrOutOfOrder) {
    InputQueue<char> queue;
    queue.offer(5, 'a', 0);
    queue.offer(5, 'b', 0);
    queue.offer(4, 'c', 0);
    EXPECT_EQ(queue.at(4), nullptr);
    EXPECT_THAT(queue.at(6), Pointee('a'));
}

TEST(InputQueue, OfABacklogOnlyTheLatestCounts) {
    InputQueue<char> queue;
    for (std::uint32_t tick = 0; const char input : {'a', 'b', 'c'}) queue.offer(tick++, input, 10);
    EXPECT_THAT(queue.at(10), Pointee('c'));
}

TEST(InputQueue, OneFromTooFarAheadIsDroppedAndBlocksNothing) {
    InputQueue<char> queue;
    queue.offer(10 + max_lead_ticks + 1, 'a', 10);
    EXPECT_EQ(queue.heard(), 0);
    queue.offer(10 + max_lead_ticks, 'b', 10);
    EXPECT_THAT(queue.at(100), Pointee('b'));
}

}  // namespace
}  // namespace yard::net
