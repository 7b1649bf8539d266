// actions.h: what a button, a menu entry or a key does, by name, and whether it applies now.
#pragma once

#include <span>
#include <string_view>

#include "games/park/editor/editor.h"

namespace yard::park::editor {

struct Action {
    std::string_view name;
    /// Safe when it does not apply: then it changes nothing, and may say why.
    void (*run)(Editor& editor);
    /// Null if it always does.
    bool (*applies)(const Editor& editor) = nullptr;
};

[[nodiscard]] std::span<const Action> actions();

/// The name must be one of theirs.
void perform(Editor& editor, std::string_view name);

}  // namespace yard::park::editor
