// fields.h: every value of a map that can be typed in, and so the check of an edited map.
#pragma once

#include "engine/editor/form.h"
#include "games/park/editor/item.h"
#include "kits/town/maps/limits.h"

namespace yard::park::editor {

using yard::editor::Entry;
using yard::editor::Field;
using yard::editor::Form;

/// The inspector's fields, for an item of this map.
void fill_in(Form& form, Item& item, const maps::Map& map);

inline constexpr std::string_view name_label = "Level name";

/// The map's own settings.
void fill_in(Form& form, maps::Map& map);

/// For a map made from a valid one by changing these items or its settings: passes just if its file would open.
[[nodiscard]] Result<void> check_edited(const maps::Map& map, Items changed);

}  // namespace yard::park::editor
