#include "engine/frame/governor.h"

#include <array>
#include <cmath>
#include <utility>

#include <gtest/gtest.h>

namespace yard {
namespace {

/// A device whose frames take this long at full resolution, from low quality to high, on a display of some rate.
struct Device {
    std::array<double, 3> full_ms;
    double hertz = 60;

    /// Returns the share of the time that frames were late.
    double run(Governor& governor, double seconds) const {
        double late_s = 0;
        for (double now = 0; now < seconds;) {
            const float before = governor.resolution();
            const Quality quality = governor.quality();
            const double frame_s = std::max(full_ms[std::to_underlying(quality)] * before * before / 1000, 1 / hertz);
            governor.observe(frame_s);
            if (governor.quality() == quality) EXPECT_LE(std::abs(governor.resolution() - before), 1.51 * frame_s);
            now += frame_s;
            if (frame_s > 1.26 / hertz) late_s += frame_s;
        }
        return late_s / seconds;
    }
};

constexpr Device quick{{2, 4, 8}};

TEST(Governor, LowersTheResolutionBeforeTheQuality) {
    Governor governor;
    Device{{8, 15, 28}}.run(governor, 3);
    EXPECT_EQ(governor.quality(), Quality::High);
    EXPECT_NEAR(governor.resolution(), 0.8, 0.08);
}

TEST(Governor, StepsDownOnlyAsFarAsItMustAndSeldomTriesMore) {
    for (const auto& [device, quality] : {std::pair{quick, Quality::High},
                                          {Device{{8, 16, 60}}, Quality::Medium},
                                          {Device{{50, 150, 400}}, Quality::Low}}) {
        Governor governor;
        device.run(governor, 120);
        EXPECT_LT(device.run(governor, 300), 0.01);
        EXPECT_EQ(governor.quality(), quality);
    }
}

TEST(Governor, RecoversWhenTheLoadHasGone) {
    Governor governor;
    Device{{50, 150, 400}}.run(governor, 20);
    ASSERT_EQ(governor.quality(), Quality::Low);
    quick.run(governor, 60);
    EXPECT_EQ(governor.quality(), Quality::High);
    EXPECT_EQ(governor.resolution(), 1);
}

TEST(Governor, ComesBackOnADisplayThatIsHeldTo30Hertz) {
    Governor governor;
    Device{quick.full_ms, 30}.run(governor, 15);
    EXPECT_EQ(governor.quality(), Quality::High);
    EXPECT_EQ(governor.resolution(), 1);
}

TEST(Governor, StaysWhereItIsPinned) {
    Governor governor(quality_named("high"));
    Device{{50, 150, 400}}.run(governor, 20);
    EXPECT_EQ(governor.quality(), Quality::High);
    EXPECT_EQ(governor.resolution(), 1);
}

TEST(Governor, IgnoresASingleHitch) {
    Governor governor;
    governor.observe(5);
    quick.run(governor, 1);
    EXPECT_EQ(governor.resolution(), 1);
}

TEST(Governor, StepsDownAtOnceForFourViewsAndIsJudgedAgainWhenTheyGo) {
    Governor governor;
    governor.set_view_count(4);
    EXPECT_EQ(governor.quality(), Quality::Medium);
    quick.run(governor, 60);
    EXPECT_EQ(governor.quality(), Quality::Medium);
    Device{{25, 100, 200}}.run(governor, 10);
    EXPECT_EQ(governor.quality(), Quality::Low);
    governor.set_view_count(1);
    EXPECT_EQ(governor.quality(), Quality::High);
}

}  // namespace
}  // namespace yard
