// plan_view.h: the canvas from straight above: the items in their layers, the grids, and the editor's marks.
#pragma once

#include "engine/scene/scene.h"
#include "games/park/editor/editor.h"
#include "games/park/editor_view/item_models.h"

namespace yard::park::editor {

/// What the solver found, to be drawn over the map.
struct SolverMarks {
    MeshHandle route;
    std::optional<Vec2> blocked_at;
    bool is_stale = false;

    [[nodiscard]] Node route_node() const {
        return {.mesh = route, .opacity = is_stale ? 0.35f : 1, .casts_shadow = false};
    }
};

/// Replaces all that the scene holds.
void draw_plan(Scene& scene, const Editor& editor, ItemModels& item_models, const SolverMarks& solver_marks);

}  // namespace yard::park::editor
