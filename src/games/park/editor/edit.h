// edit.h: a change to a map that has been worked out and checked, but not yet made.
#pragma once

#include "engine/editor/document.h"
#include "games/park/editor/item.h"

namespace yard::park::editor {

using Edit = yard::editor::Edit<maps::Map, std::string>;

/// Adds items to a map, or changes those that it has. The verb begins the summary.
[[nodiscard]] Edit putting(const Items& items, const maps::Map& map, std::string_view verb);

}  // namespace yard::park::editor
