// transforms.h: moving, turning and resizing, for one item or a group. What comes out may not be allowed on a map.
#pragma once

#include "games/park/editor/snap.h"

namespace yard::park::editor {

[[nodiscard]] Items moved(Items items, DVec2 by);

/// Moves the group about as far as `by`, so that `lead` snaps and the rest keep their distances from it.
/// A road leads in place of anything else, since roads cannot leave their grid.
[[nodiscard]] Items dragged(Items items, const Item& lead, DVec2 by, const Snap& snap, const maps::Map& map);

/// Drags the middle of the group to a point.
[[nodiscard]] Items dragged_to(Items items, DVec2 point, const Snap& snap, const maps::Map& map);

/// What a group turns about: its middle, or the road nearest to that. Turning leaves it where it is.
[[nodiscard]] DVec2 pivot_of(std::span<const Item> items);

/// With a road among the items, only by quarter turns.
[[nodiscard]] Items rotated(Items items, double degrees);

/// Takes one of Footprint::corners() toward a point, while the opposite one stays put.
[[nodiscard]] Item resized(Item item, std::size_t corner, DVec2 toward, const Snap& snap, const maps::Map& map);

}  // namespace yard::park::editor
