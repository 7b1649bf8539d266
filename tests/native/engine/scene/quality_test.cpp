#include "engine/scene/quality.h"

#include <array>
#include <utility>

#include <gtest/gtest.h>

namespace yard {
namespace {

/// Where the governor ends up on a device with these frame rates at low, medium and high quality.
Quality settles_at(std::array<double, 3> hertz, QualityGovernor governor = QualityGovernor()) {
    for (int frame = 0; frame < 2000; ++frame) governor.observe(1 / hertz[std::to_underlying(governor.quality())]);
    return governor.quality();
}

TEST(Quality, StepsDownOnlyAsFarAsItMust) {
    EXPECT_EQ(settles_at({60, 60, 60}), Quality::High);
    EXPECT_EQ(settles_at({60, 60, 30}), Quality::Medium);
    EXPECT_EQ(settles_at({12, 6, 2}), Quality::Low);
}

TEST(Quality, ComesBackOnADisplayThatIsHeldTo30Hertz) { EXPECT_EQ(settles_at({30, 30, 30}), Quality::High); }

TEST(Quality, StaysWhereItIsPinned) {
    EXPECT_EQ(settles_at({12, 6, 2}, QualityGovernor(quality_named("high"))), Quality::High);
}

TEST(Quality, IgnoresASingleHitch) {
    QualityGovernor governor;
    governor.observe(30);
    EXPECT_EQ(settles_at({60, 60, 60}, governor), Quality::High);
}

TEST(Quality, StepsDownAtOnceForFourViewsAndIsJudgedAgainWhenTheyGo) {
    QualityGovernor governor;
    governor.set_view_count(4);
    EXPECT_EQ(governor.quality(), Quality::Medium);
    for (int frame = 0; frame < 500; ++frame) governor.observe(governor.quality() == Quality::Low ? 1 / 40.0 : 0.1);
    EXPECT_EQ(governor.quality(), Quality::Low);
    governor.set_view_count(1);
    EXPECT_EQ(settles_at({60, 60, 30}, governor), Quality::Medium);
}

}  // namespace
}  // namespace yard
