#include "kits/town/models/thumbnail.h"

#include <utility>

namespace yard::models {

Node thumbnail_node(const maps::Asset& asset, ModelCache& model_cache, float heading_degrees) {
    const bool is_sign = asset.category == maps::Category::Props && asset.size.y > 2;
    if (is_sign) heading_degrees += 90;  // They face -X.
    return {.mesh = model_cache.model(asset),
            .pose = {.rotation = rotation_about(y_axis, radians(heading_degrees))},
            .tint = paints_of(asset).front(),
            .lamps = 0xff ^ std::to_underlying(Lamp::Night)};
}

Camera thumbnail_camera(const Node& node) {
    const Bounds box = node.local_bounds();
    Camera camera{.target = node.pose.to_world(box.centre()), .offset = viewing_offset, .half_height_m = 1};
    float reach = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 which(corner % 2, corner / 2 % 2, corner / 4);
        const Vec2 screen = glm::abs(camera.to_screen(node.pose.to_world(glm::mix(box.min, box.max, which))));
        reach = std::max({reach, screen.x, screen.y});
    }
    camera.half_height_m = reach * 1.04f;
    return camera;
}

}  // namespace yard::models
