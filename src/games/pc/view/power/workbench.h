// workbench.h: the place: an endless wooden top at y = 0, an antistatic mat under the case, and a pegboard wall toward
// +X.
#pragma once

#include "engine/scene/camera.h"

namespace yard::pc {

class Workbench {
public:
    Workbench();

    /// The wall fades away before it can block the camera.
    void add(std::vector<Node>& nodes, const Camera& camera, bool is_dark) const;

private:
    MeshHandle top_;
    MeshHandle mat_;
    MeshHandle wall_;
    MeshHandle tools_;
};

}  // namespace yard::pc
