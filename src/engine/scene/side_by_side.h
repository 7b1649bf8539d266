// side_by_side.h: shares a canvas among several cameras, as for a row of thumbnails.
#pragma once

#include "engine/scene/camera.h"

namespace yard {

/// Equal views, from left to right.
[[nodiscard]] inline std::vector<View> side_by_side(std::span<const Camera> cameras) {
    const float share = 1.0f / cameras.size();
    std::vector<View> views;
    views.reserve(cameras.size());
    for (const Camera& camera : cameras) views.push_back({camera, {share * views.size(), 0}, {share, 1}});
    return views;
}

}  // namespace yard
