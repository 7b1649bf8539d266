// hud.h: all that the page writes over the picture, worked out afresh for each frame.
#pragma once

#include <string>

#include "games/rc/sim/navigation/navigator.h"
#include "games/rc/view/play_view.h"

namespace yard::rc {

/// Floats over a car, and shows through whatever is in front of it.
struct Marker {
    std::size_t racer;
    Vec2 place;   ///< Of its point, in shares of the panel from the top left.
    bool is_far;  ///< Then its name is left out, or it would hide the road or the ball.
};

struct PanelHud {
    Panel panel;
    std::string score;  ///< With its goal.
    std::string lap;
    std::string standing;        ///< Its place in a contest.
    std::string notice;          ///< Says that its pad is disconnected.
    std::optional<float> arrow;  ///< Clockwise from straight ahead.
    const char* arrow_label = "";
    std::vector<Marker> markers;
    bool is_stranded;
};

[[nodiscard]] PanelHud hud_of(const Session& session, const PlayView& view, std::size_t panel,
                              const std::optional<Aim>& aim);

/// The time left as m:ss, rounded up; nothing if the mode has no clock.
[[nodiscard]] std::string clock_of(const Round& round);
/// The countdown.
[[nodiscard]] std::string banner_of(const Session& session);
/// What to tell a racer of an event, if anything.
[[nodiscard]] std::string message_for(const Event& event, const Round& round, std::size_t index);

}  // namespace yard::rc
