// tether.h: how a tether winds round the body that it is tied to, and unwinds. All points are in the body's frame.
#pragma once

#include "games/cursors/common/plane.h"

namespace yard::cursors {

/// `tether` is the anchor, then the corners that are caught. The cursor is at its other end.
void wrap_tether(std::vector<Vec2>& tether, Vec2 cursor, const Solid& body);

}  // namespace yard::cursors
