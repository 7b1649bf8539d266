// lap_view.h: what a lap adds to the yard: the gate that is due, an arrow to it, and the ghost of the best run.
#pragma once

#include "engine/scene/camera.h"
#include "games/rod/sim/session.h"
#include "games/rod/view/cues.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::rod {

class LapView {
public:
    LapView();

    /// Appends its nodes.
    void update(const Session& session, const hotrod::models::RodMeshes& rod_meshes, const Camera& camera,
                std::vector<Node>& nodes, Cues& cues);

private:
    void add_cues(const Session& session, Cues& cues);

    MeshHandle arch_;
    MeshHandle arrow_;
    int countdown_ = 0;
    std::size_t gates_passed_ = 0;
    bool had_result_ = false;
};

}  // namespace yard::rod
