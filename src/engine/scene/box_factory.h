// box_factory.h: bevelled boxes of any size that all share one mesh, and so one draw.
#pragma once

#include "engine/scene/node.h"

namespace yard {

class BoxFactory {
public:
    /// The material takes each box's colour.
    explicit BoxFactory(Material material);

    /// Centred on the pose.
    [[nodiscard]] Node make(Vec3 size, const Pose& pose, Colour colour) const;

private:
    MeshHandle mesh_;
};

}  // namespace yard
