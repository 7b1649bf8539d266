#include "games/pc/view/gestures.h"

#include <gtest/gtest.h>

namespace yard::pc {
namespace {

using GestureEvent = GestureRecogniser::Event;

GestureRecogniser pressed_for(Gesture kind, Part part = Supply) {
    GestureRecogniser gesture;
    gesture.press({0, 0}, {kind, part}, {0, 0});
    return gesture;
}

float seconds_to_complete(GestureRecogniser gesture, float frame_s) {
    int frames = 1;
    while (gesture.advance(frame_s) != GestureEvent::Completed && frames < 1000) ++frames;
    return frames * frame_s;
}

TEST(Gestures, AHoldTakesTheSameTimeAtAnyFrameRate) {
    for (const float frame_s : {1 / 30.0f, 1 / 60.0f, 1 / 240.0f}) {
        EXPECT_NEAR(seconds_to_complete(pressed_for(Gesture::Press), frame_s), 0.4f, 1.1f * frame_s);
        EXPECT_NEAR(seconds_to_complete(pressed_for(Gesture::Screw, Supply), frame_s), 1, 1.1f * frame_s);
        EXPECT_NEAR(seconds_to_complete(pressed_for(Gesture::Screw, NvmeDrive), frame_s), 0.25f, 1.1f * frame_s);
    }
}

TEST(Gestures, AShakyFingerStillTaps) {
    GestureRecogniser gesture = pressed_for(Gesture::Carry);
    EXPECT_EQ(gesture.move({5, 4}), GestureEvent::None);
    gesture.advance(1);
    EXPECT_EQ(gesture.release(), GestureEvent::Tapped);
}

TEST(Gestures, ADragIsGrabbedOnceAndDroppedEvenWhereItBegan) {
    GestureRecogniser gesture = pressed_for(Gesture::Carry);
    EXPECT_EQ(gesture.move({20, 0}), GestureEvent::Grabbed);
    EXPECT_EQ(gesture.move({0, 0}), GestureEvent::None);
    EXPECT_EQ(gesture.release(), GestureEvent::Dropped);
}

TEST(Gestures, APressBearsAPushButTakingOutNeedsAStillHand) {
    for (const Gesture kind : {Gesture::Press, Gesture::TakeOut}) {
        GestureRecogniser gesture = pressed_for(kind);
        gesture.move({0, -25});
        EXPECT_EQ(gesture.has_pointer(), kind == Gesture::Press);
        EXPECT_EQ(gesture.advance(1) == GestureEvent::Completed, kind == Gesture::Press);
    }
}

TEST(Gestures, ALeverSpringsBackUnlessItIsPastItsCentre) {
    for (const auto& [travel, outcome] : {std::pair{12.0f, GestureEvent::None}, {24.0f, GestureEvent::Completed}}) {
        GestureRecogniser gesture = pressed_for(Gesture::Swing);
        gesture.move({0, travel});
        EXPECT_EQ(gesture.release(), outcome);
    }
}

TEST(Gestures, AFinishedHoldDoesNothingMoreUntilTheFingerLifts) {
    GestureRecogniser gesture = pressed_for(Gesture::Press);
    EXPECT_EQ(gesture.advance(0.5f), GestureEvent::Completed);
    EXPECT_EQ(gesture.advance(0.5f), GestureEvent::None);
    EXPECT_EQ(gesture.move({200, 0}), GestureEvent::None);
    EXPECT_TRUE(gesture.has_pointer());
    EXPECT_EQ(gesture.release(), GestureEvent::None);
}

}  // namespace
}  // namespace yard::pc
