// picture.h: one frame of a room, in the world's px, with nothing left for a painter to work out.
#pragma once

#include "games/cursors/view/client.h"

namespace yard::cursors {

struct BodyPicture {
    Placement placement;
    Vec2 label{0};       ///< Where its mass is written.
    float net_pull = 0;  ///< Of all the cursors on it, added as vectors.
    Vec2 pull_direction{0};
    float speed = 0;  ///< Of its outline, in px a second.
    bool is_held = false;
    bool beats_its_mass = false;
    bool is_moving = false;
    bool is_hovered = false;
};

struct CursorPicture {
    const Member* member;
    Vec2 position;
    float heading;             ///< Where its tip points, in radians.
    std::vector<Vec2> tether;  ///< The anchor, then the corners.
    float pull;
    float stretch;  ///< From 0 to 1.
    bool is_own;
};

/// It lasts until the client next changes.
struct Picture {
    std::vector<BodyPicture> bodies;
    std::vector<CursorPicture> cursors;   ///< The player's own comes last.
    std::vector<Vec2> offered_terminals;  ///< Where held wire ends would plug in.
};

[[nodiscard]] Picture picture_of(const Client& client);

}  // namespace yard::cursors
