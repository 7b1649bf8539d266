// draft.h: all that the page holds of one draft.
#pragma once

#include "games/park/editor/editor.h"
#include "games/park/editor/parking_check.h"

namespace yard::park::editor {

struct Draft {
    explicit Draft(maps::Map map) : editor(std::move(map)) {}

    Editor editor;
    std::optional<ParkingCheck> check;
};

}  // namespace yard::park::editor
