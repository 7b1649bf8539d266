// actions.h: what the studio's buttons and keys do.
#pragma once

#include "engine/editor/action.h"
#include "engine/studio/editor/editor.h"

namespace yard::studio {

using Action = editor::Action<Editor>;

[[nodiscard]] std::span<const Action> actions();
/// Does nothing unless the action applies.
void perform(Editor& editor, std::string_view name);

}  // namespace yard::studio
