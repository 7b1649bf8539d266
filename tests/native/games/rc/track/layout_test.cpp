#include <gtest/gtest.h>

#include "games/rc/track/test_tracks.h"

namespace yard::rc::test {
namespace {

TEST(TrackLayout, AnOvalIsTwoStraightsAndACircle) {
    const TrackLayout layout(oval(8));
    EXPECT_NEAR(layout.lap_m(), 80 + 2 * pi * 8, 1);
    EXPECT_EQ(layout.sections.front().centre, layout.sections.back().centre);
}

}  // namespace
}  // namespace yard::rc::test
