// draft.h: all that the page holds of one draft.
#pragma once

#include "games/rc/editor/editor.h"
#include "games/rc/venues/venues.h"

namespace yard::rc::editor {

struct Draft {
    explicit Draft(Track track) : editor(std::move(track), plan_of) {}

    [[nodiscard]] const Document& document() const { return editor.document(); }

    Editor editor;
};

}  // namespace yard::rc::editor
