// palette.h: what can be put on a map, and the empty lot to put it on.
#pragma once

#include "games/park/editor/item.h"

namespace yard::park::editor {

struct Card {
    std::string_view id;  ///< An asset's own, where it places one.
    std::string_view label;
    std::string_view group;
    Item item;  ///< As it is first placed, at the origin.
};

/// Group by group.
[[nodiscard]] std::span<const Card> palette();

/// Null if there is none.
[[nodiscard]] const Card* find_card(std::string_view id);

[[nodiscard]] Item new_road(const maps::Asset& tile, DVec2 anchor, double heading_degrees);
[[nodiscard]] Item new_zone();
[[nodiscard]] maps::Map empty_lot();

}  // namespace yard::park::editor
