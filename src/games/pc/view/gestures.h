// gestures.h: tells taps, drags, holds, swipes and twists apart. It knows only pixels and seconds.
#pragma once

#include <optional>

#include "engine/core/maths.h"
#include "games/pc/sim/parts.h"

namespace yard::pc {

/// From Press on they are holds.
enum class Gesture : std::uint8_t { None, Tap, Carry, Plug, Twist, Swing, Press, Tilt, Screw, Paste, Clean, TakeOut };

[[nodiscard]] constexpr bool is_hold(Gesture gesture) { return gesture >= Gesture::Press; }
[[nodiscard]] constexpr bool is_drag(Gesture gesture) { return gesture == Gesture::Carry || gesture == Gesture::Plug; }

inline constexpr float screw_s = 0.25f;

/// A gesture that is under way.
struct Hold {
    Gesture kind = Gesture::None;
    Part part = CaseFrame;
    float share = 0;  ///< Of the whole: of all the part's screws, or of the most paste. For a twist, quarter turns.
};

class GestureRecogniser {
public:
    enum class Event : std::uint8_t {
        None,
        Tapped,
        Grabbed,  ///< A drag has begun.
        Dropped,
        Completed,
    };

    /// The share is what is already done. A twist goes round `centre`.
    void press(Vec2 pixel, const Hold& hold, Vec2 centre);
    Event move(Vec2 pixel);
    Event advance(float elapsed_s);
    Event release();
    void cancel() { phase_ = Phase::Up; }

    /// Whether the pointer is at work, so that its movement must not turn the view.
    [[nodiscard]] bool has_pointer() const;
    [[nodiscard]] bool is_under_way() const { return phase_ == Phase::Pressed || phase_ == Phase::Moving; }
    [[nodiscard]] bool is_dragging() const { return phase_ == Phase::Moving && is_drag(hold_.kind); }
    /// As it stands, or as it ended.
    [[nodiscard]] const Hold& hold() const { return hold_; }
    [[nodiscard]] Vec2 start() const { return start_; }
    [[nodiscard]] Vec2 pixel() const { return pixel_; }

private:
    enum class Phase : std::uint8_t { Up, Pressed, Moving, Spent };

    Event finish_if_whole();

    Phase phase_ = Phase::Up;
    Hold hold_;
    Vec2 start_{0};
    Vec2 pixel_{0};
    Vec2 centre_{0};
    float seconds_ = 0;
};

}  // namespace yard::pc
