// slab.h: bevelled boxes of any size that all share one mesh, and so one draw.
#pragma once

#include "engine/scene/scene.h"

namespace yard {

class Slabs {
public:
    /// The material takes each slab's colour.
    explicit Slabs(Material material);

    /// Centred on the pose.
    [[nodiscard]] Node make(Vec3 size, const Pose& pose, Colour colour) const;

private:
    MeshHandle mesh_;
};

}  // namespace yard
