// draft.h: all that the page holds of one draft.
#pragma once

#include "engine/studio/editor/editor.h"

namespace yard::studio {

struct Draft {
    explicit Draft(Project project) : editor(std::move(project)) {}

    [[nodiscard]] const Document& document() const { return editor.document(); }

    Editor editor;
};

}  // namespace yard::studio
