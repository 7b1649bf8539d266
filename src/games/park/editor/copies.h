// copies.h: new items on a map: their ids, room for their roads, and their clipboard form.
#pragma once

#include "engine/core/result.h"
#include "games/park/editor/snap.h"

namespace yard::park::editor {

/// Gives each item the first id of its family that the map does not use, such as cone-3.
[[nodiscard]] Items with_fresh_ids(Items items, const maps::Map& map);

/// Slides new items along +X, by whole steps, until none of their roads lies on one of the map's.
[[nodiscard]] Result<Items> clear_of_roads(Items items, const Snap& snap, const maps::Map& map);

/// A map file that holds only these items of the map, so it can be pasted into any draft in any tab.
[[nodiscard]] std::string clipboard_text_of(std::span<const Item> items, const maps::Map& map);

/// What can be copied from clipboard text, or from any other map file.
[[nodiscard]] Result<Items> read_clipboard_text(std::string_view text);

}  // namespace yard::park::editor
