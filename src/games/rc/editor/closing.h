// closing.h: finds a way from the end of an open track back to its start.
#pragma once

#include "games/rc/editor/document.h"

namespace yard::rc::editor {

/// The join adds no fault. It goes round furniture, and over, under or level across the track. From a dead end it
/// takes back a few pieces first, and says so. It is refused if even that leaves no room.
[[nodiscard]] Edit closing(const Document& document);

}  // namespace yard::rc::editor
