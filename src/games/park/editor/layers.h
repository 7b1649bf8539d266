// layers.h: which item is in front of which on the canvas. None of it affects play.
#pragma once

#include "engine/core/result.h"
#include "games/park/editor/item.h"

namespace yard::park::editor {

/// From back to front, for items that the map's own order leaves out.
enum class DefaultLayer : std::uint8_t { Floors, Roads, Bays, Surfaces, Props, Spawn, Zone };

[[nodiscard]] DefaultLayer default_layer_of(const Item& item);

/// Every item, from back to front.
[[nodiscard]] Items stack_of(const maps::Map& map);

enum class Restack : std::uint8_t { Forward, Backward, ToFront, ToBack };

/// False if the items are already at that end of the stack.
[[nodiscard]] bool can_restack(const Items& stack, const Ids& moved, Restack way);

/// The moved items keep their order among themselves.
[[nodiscard]] Result<maps::Map> restacked(maps::Map map, const Ids& moved, Restack way);

}  // namespace yard::park::editor
