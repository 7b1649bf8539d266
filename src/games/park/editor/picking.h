// picking.h: what is under the pointer: an item, or a handle of the selection.
#pragma once

#include "games/park/editor/document.h"

namespace yard::park::editor {

/// The frontmost item that is not hidden, or null. The zone is picked by its outline, and all else by its footprint.
[[nodiscard]] const Item* item_at(const Document& document, DVec2 point, double metres_per_pixel);

/// Those wholly inside the box that are neither hidden nor locked.
[[nodiscard]] Ids items_within(const Document& document, const Footprint& box);

struct Handle {
    DVec2 position;
    /// Which of Footprint::corners() it resizes by. The one with none rotates.
    std::optional<std::size_t> corner;
    DVec2 root;  ///< Where it is joined to the selection.
};

[[nodiscard]] std::vector<Handle> handles_of(const Document& document, double metres_per_pixel);
[[nodiscard]] std::optional<Handle> handle_at(const Document& document, DVec2 point, double metres_per_pixel);

}  // namespace yard::park::editor
