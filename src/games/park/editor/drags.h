// drags.h: what holding the button and moving the pointer would do to a map.
#pragma once

#include <functional>

#include "games/park/editor/document.h"
#include "games/park/editor/snap.h"

namespace yard::park::editor {

/// An edit that is previewed until it is applied or cancelled.
struct EditPreview {
    Edit edit;
    std::string readout;    ///< A place, an angle or a size.
    bool is_ghost = false;  ///< The affected items are not on the map yet.
};

/// From where the pointer is on the ground. It must not outlive its document's present map.
using Drag = std::function<EditPreview(DVec2 point)>;

// Each begins with the pointer at `start`.
[[nodiscard]] Drag moving(Items items, Item grabbed, DVec2 start, Snap snap, const maps::Map& map);
[[nodiscard]] Drag rotating(Items items, DVec2 start, Snap snap, const maps::Map& map);
[[nodiscard]] Drag resizing(Item item, std::size_t corner, DVec2 start, Snap snap, const maps::Map& map);
[[nodiscard]] Drag brushing(DVec2 start, const Document& document);

/// Puts down copies of the items, or moves the spawn or the target if that is what is carried.
[[nodiscard]] EditPreview placing(Items carried, DVec2 point, const Snap& snap, const Document& document);

}  // namespace yard::park::editor
