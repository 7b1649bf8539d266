// split_screen.h: the players' viewports and their cameras.
#pragma once

#include "engine/scene/camera.h"
#include "games/rc/sim/session.h"

namespace yard::rc {

inline constexpr std::array<Colour, max_players> player_colours{0xffc61a, 0x2b8cff, 0xff5fae, 0x35c85a};

/// In shares of the frame, from its top left.
struct Panel {
    std::size_t player;
    Vec2 corner{0};
    Vec2 size{1};
};

/// One for each player who has a car, in the order of their labels.
[[nodiscard]] std::vector<Panel> panels_of(const Round& round);

/// `sharers` is how many views the frame has: the more there are, the less small detail each draws.
[[nodiscard]] View view_of(const Shot& shot, const Panel& panel, float frame_aspect);

}  // namespace yard::rc
