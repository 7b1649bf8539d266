#include "engine/net/race_client.h"

#include <gmock/gmock.h>

namespace yard::net {
namespace {

class OneRival : public testing::Test {
protected:
    OneRival() {
        EXPECT_TRUE(client.receive(encode(RaceWelcome{1})));
        EXPECT_TRUE(client.receive(encode(Field{{{1}, {2}}})));
    }

    /// Stands at this place for a second. Gives where each frame showed it.
    std::vector<float> stand_at(float x) {
        std::vector<float> shown;
        for (int frame = 0; frame < 60; ++frame) {
            if (frame % 3 == 0) EXPECT_TRUE(client.receive(encode(Poses{{{2, {time_ms += 50, {x, 0, 0}}}}})));
            client.advance(1.0 / 60, {});
            for (const Rival& rival : client.rivals()) shown.push_back(rival.pose.position.x);
        }
        return shown;
    }

    RaceClient client;
    std::uint32_t time_ms = 60'000;
};

TEST_F(OneRival, IsNotShownUntilItHasAPose) {
    client.advance(0.1, {});
    EXPECT_TRUE(client.rivals().empty());
    EXPECT_THAT(stand_at(5), testing::AllOf(testing::SizeIs(60), testing::Each(testing::FloatEq(5))));
}

TEST_F(OneRival, IsNotSeenToFlyBackToTheStart) {
    stand_at(80);
    const std::vector<float> shown = stand_at(0);
    EXPECT_THAT(shown, testing::Each(testing::AnyOf(testing::FloatEq(80), 0)));
    EXPECT_EQ(shown.back(), 0);
}

TEST_F(OneRival, IsFollowedWhenItsPageReloadsAndItsClockStartsAgain) {
    stand_at(80);
    time_ms = 0;
    EXPECT_THAT(stand_at(0), testing::Each(0));
    EXPECT_FLOAT_EQ(stand_at(1).back(), 1);
}

TEST(OwnPoses, AreSentTwentyTimesASecondAtAnyFrameRateAndOnlyByAnEntrant) {
    for (const int frames_per_second : {30, 60, 144}) {
        for (const bool is_watching : {false, true}) {
            RaceClient client;
            client.advance(1, {});
            EXPECT_THAT(client.take_outgoing(), testing::IsEmpty());
            ASSERT_TRUE(client.receive(encode(RaceWelcome{1, is_watching})));
            for (int frame = 0; frame < 10 * frames_per_second; ++frame) client.advance(1.0 / frames_per_second, {});
            EXPECT_NEAR(client.take_outgoing().size(), is_watching ? 0 : 202, is_watching ? 0 : 2);
        }
    }
}

}  // namespace
}  // namespace yard::net
