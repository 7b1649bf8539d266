// blind_spots.h: the space that a scene's occluders hide from one eye.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/frame/eye.h"
#include "engine/scene/scene.h"

namespace yard {

class BlindSpots {
public:
    /// A parallel view has none.
    void look_from(const Eye& eye, std::span<const Occluder> occluders);

    /// Whether one occluder hides the whole box.
    [[nodiscard]] bool hide(Vec3 centre, Vec3 half_size) const;

private:
    /// Each is the space on the positive side of four planes: the occluder's own, and one through each free edge.
    std::vector<std::array<Vec4, 4>> spots_;
};

}  // namespace yard
