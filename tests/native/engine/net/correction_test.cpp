#include "engine/net/correction.h"

#include <gtest/gtest.h>

#include "engine/core/angles.h"

namespace yard::net {
namespace {

float gap_m(const Pose& a, const Pose& b) { return glm::distance(a.to_world(z_axis), b.to_world(z_axis)); }

const Pose predicted{{1, 0, 2}, facing(0.5f)};
const Pose corrected{{1.2f, 0, 2.1f}, facing(0.8f)};

TEST(Correction, NothingIsDrawnElsewhereAtFirstEvenWhenOneFollowsAnother) {
    Correction correction;
    correction.add(predicted, corrected);
    EXPECT_LT(gap_m(correction.applied_to(corrected), predicted), 1e-5);
    correction.advance(0.05f);
    const Pose drawn = correction.applied_to(corrected);
    const Pose again{{0.7f, 0.1f, 2}, facing(-0.4f)};
    correction.add(corrected, again);
    EXPECT_LT(gap_m(correction.applied_to(again), drawn), 1e-5);
}

TEST(Correction, TheErrorIsEasedOutAlikeAtAnyFrameRateUntilNoneIsLeft) {
    const auto drawn_after = [](float seconds, int frames) {
        Correction correction;
        correction.add(predicted, corrected);
        for (int frame = 0; frame < frames; ++frame) correction.advance(seconds / frames);
        return correction.applied_to(corrected);
    };
    EXPECT_NEAR(gap_m(drawn_after(0.1f, 3), corrected) / gap_m(predicted, corrected), 0.4, 0.1);
    EXPECT_LT(gap_m(drawn_after(0.1f, 3), drawn_after(0.1f, 24)), 0.02);
    EXPECT_EQ(gap_m(drawn_after(2, 120), corrected), 0);
}

TEST(Correction, ALargeErrorIsEasedAtALimitedSpeedAndAHugeOneIsCut) {
    Correction correction;
    correction.add({{4, 0, 0}}, {});
    correction.advance(0.1f);
    EXPECT_NEAR(correction.applied_to({}).position.x, 4 - 0.1 * Correction::max_speed_mps, 1e-4);
    correction.add({}, {{50, 0, 0}});
    EXPECT_EQ(correction.applied_to({{50, 0, 0}}).position.x, 50);
}

}  // namespace
}  // namespace yard::net
