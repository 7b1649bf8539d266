#include "engine/play/session_clock.h"

#include <gtest/gtest.h>

namespace yard {
namespace {

int steps_in(SessionClock& clock, double frame_s, bool is_live = true) {
    return clock.run(frame_s, is_live, [] {}, [] {});
}

TEST(SessionClock, ItStepsOnlyWhilePlayingAndABriefingIsNotPaused) {
    SessionClock clock(120);
    clock.pause();
    EXPECT_EQ(steps_in(clock, 9), 0);
    EXPECT_EQ(clock.state(), PlayState::Briefing);
    clock.play();
    EXPECT_EQ(steps_in(clock, 1), 120);
    clock.pause();
    EXPECT_EQ(steps_in(clock, 1), 0);
}

TEST(SessionClock, AStallCostsNoTimeAndPausesOnlyALiveRun) {
    SessionClock clock(120, PlayState::Playing);
    EXPECT_EQ(steps_in(clock, stall_s), 240);
    EXPECT_EQ(steps_in(clock, stall_s + 0.01, false), 0);
    EXPECT_EQ(clock.state(), PlayState::Playing);
    EXPECT_EQ(steps_in(clock, stall_s + 0.01), 0);
    EXPECT_EQ(clock.state(), PlayState::Paused);
    clock.play();
    EXPECT_EQ(steps_in(clock, 0.5), 60);
}

}  // namespace
}  // namespace yard
