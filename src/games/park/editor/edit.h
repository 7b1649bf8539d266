// edit.h: a change that has been worked out and checked, but not yet made. A gesture shows one; a document takes it.
#pragma once

#include "engine/core/result.h"
#include "games/park/editor/item.h"

namespace yard::park::editor {

struct Edit {
    maps::Map map;  ///< As it would be. It can be drawn even if it is not allowed.
    Ids affected;
    std::string summary;  ///< "Moved Sedan", with no full stop.
    Result<void> verdict;
    bool selects_affected = true;
};

/// Adds items to a map, or changes those that it has. The verb begins the summary.
[[nodiscard]] Edit putting(const Items& items, const maps::Map& map, std::string_view verb);

}  // namespace yard::park::editor
