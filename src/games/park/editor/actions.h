// actions.h: what a button, a menu entry or a key does, by name, and whether it applies now.
#pragma once

#include "engine/editor/action.h"
#include "games/park/editor/editor.h"

namespace yard::park::editor {

/// Each is safe when it does not apply: then it changes nothing, and may say why.
using Action = yard::editor::Action<Editor>;

[[nodiscard]] std::span<const Action> actions();

/// The name must be one of theirs.
void perform(Editor& editor, std::string_view name);

}  // namespace yard::park::editor
