// picking.h: what a press takes hold of.
#pragma once

#include "games/cursors/common/messages.h"

namespace yard::cursors {

/// A wire end that nobody else holds, else a shape, else a block, else a wall. Anything within `margin_px` counts
/// as hit, which is for a finger.
[[nodiscard]] std::optional<Target> pick(Vec2 point, float margin_px, const Geometry& geometry, const Snapshot& shown,
                                         PlayerId you);

}  // namespace yard::cursors
