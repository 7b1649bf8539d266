// draft.h: all that the page holds of one draft.
#pragma once

#include "games/rc/editor/editor.h"

namespace yard::rc::editor {

struct Draft {
    Editor editor;

    [[nodiscard]] const Document& document() const { return editor.document(); }
};

}  // namespace yard::rc::editor
