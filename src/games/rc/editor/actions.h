// actions.h: what a button or a key does, by name, and whether it applies now.
#pragma once

#include "engine/editor/action.h"
#include "games/rc/editor/editor.h"

namespace yard::rc::editor {

using Action = yard::editor::Action<Editor>;

[[nodiscard]] std::span<const Action> actions();

/// The name must be one of theirs. One that does not apply does nothing.
void perform(Editor& editor, std::string_view name);

}  // namespace yard::rc::editor
