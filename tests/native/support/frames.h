// frames.h: what a scene holds and what its frames cost, with no graphics card.
#pragma once

#include <cmath>
#include <vector>

#include "engine/frame/frame_plan.h"

namespace yard {

/// Retained or not.
inline std::vector<Node> all_nodes(const Scene& scene) {
    std::vector<Node> nodes(scene.retained().begin(), scene.retained().end());
    std::erase_if(nodes, [](const Node& node) { return !node.mesh; });
    nodes.insert(nodes.end(), scene.frame_nodes.begin(), scene.frame_nodes.end());
    return nodes;
}

/// The mean of all passes in a window of 1920 × 1080, with as many pixels as the stage gives it, once refined.
/// `advance` moves the game on a frame and gives its views.
inline std::size_t mean_triangles(const Scene& scene, Quality quality, int frames, const auto& advance) {
    const Vec2 window(1920, 1080);
    const float ratio = std::min(1.0f, std::sqrt(settings_for(quality).max_pixels / (window.x * window.y)));
    const glm::ivec2 pixels = glm::round(window * ratio);
    FramePlan plan;
    std::size_t sum = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        const auto views = advance();
        plan.build(scene, {.views = views, .pixels = pixels, .quality = quality, .refines_at_once = frame == 0});
        if (frame > 0) sum += plan.triangles();
    }
    return sum / frames;
}

}  // namespace yard
