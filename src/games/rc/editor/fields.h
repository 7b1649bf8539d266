// fields.h: every value of a track that can be typed in or chosen.
#pragma once

#include "engine/editor/form.h"
#include "games/rc/editor/document.h"

namespace yard::rc::editor {

using yard::editor::Entry;
using yard::editor::Field;

inline constexpr std::string_view name_label = "Track name";

/// The inspector's. Several points show the first one's piece, and an entry then goes to all of them.
[[nodiscard]] std::vector<Field> selection_fields(const Document& document);
[[nodiscard]] Edit entering(const Document& document, Entry entry);

[[nodiscard]] std::vector<Field> setting_fields(const Document& document);
[[nodiscard]] Edit entering_setting(const Document& document, Entry entry);

}  // namespace yard::rc::editor
