// sun_shadows.h: the sharp shadows round one view.
//
// Those of still nodes are kept, and drawn again only when the view leaves their square or one of them is disturbed.
// When other nodes move, the kept ones are copied back over the texels concerned, and the moving ones drawn on top.
#pragma once

#include "engine/frame/draw_list.h"

namespace yard {

/// The sun's view of a disc of ground, on whole texels, so that shadows do not shimmer when the disc moves.
[[nodiscard]] Eye sun_eye(Vec3 centre, float radius_m, Vec3 toward_sun, int texels);

class SunShadows {
public:
    /// `area` is the left, bottom, width and height of this view's square in the shadow map.
    void plan(const Camera& camera, const Lighting& lighting, Quality quality, glm::ivec4 area, const SceneIndex& index,
              DrawList& list);

    Eye sun;
    glm::ivec4 tile{0};
    float texel_m = 0;

    // This frame's work, in order.
    bool redraws_still = false;
    Draws still;
    glm::ivec4 restored{0};  ///< If it is empty, there is nothing more to do.
    Draws moving;

private:
    /// Returns whether it had to move.
    bool cover(const Camera& camera, const Lighting& lighting, glm::ivec4 area);
    /// Returns whether they differ from the last frame's.
    bool note_casters(const SceneIndex& index, const DrawList& list);

    Vec3 centre_{0};
    float radius_m_ = 0;
    Vec3 toward_sun_{0};
    Bounds last_moving_bounds_;
    std::vector<std::pair<const Mesh*, Instance>> casters_, last_casters_;
};

}  // namespace yard
