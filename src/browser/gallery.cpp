// gallery.cpp: the module behind the contact sheet. It draws one asset at a time and is not part of the site.
#include <array>

#include <emscripten/bind.h>

#include "models/kit.h"
#include "models/palette.h"
#include "render/renderer.h"
#include "scene/slab.h"

namespace yard {
namespace {

/// Ids with a space after each.
std::string asset_ids() {
    std::string ids;
    for (const maps::Asset& asset : maps::catalogue()) ids.append(asset.id) += ' ';
    return ids;
}

/// From Park's own angle, as close as the node's box allows.
Camera framing(const Node& node) {
    const Bounds box = node.local_bounds();
    Camera camera{.target = node.pose.to_world(box.centre()), .offset = {16, 27, 17.5f}, .half_height_m = 1};
    float reach = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 which(corner % 2, corner / 2 % 2, corner / 4);
        const Vec2 screen = glm::abs(camera.to_screen(node.pose.to_world(glm::mix(box.min, box.max, which))));
        reach = std::max({reach, screen.x, screen.y});
    }
    camera.half_height_m = reach * 1.04f;
    return camera;
}

/// Returns the model's count of triangles, or -1 if nothing can be drawn.
int draw_asset(const std::string& id, int pixels, float heading_degrees) {
    static const auto renderer = Renderer::create("canvas");
    const maps::Asset* asset = maps::find_asset(id);
    if (!renderer || asset == nullptr) return -1;

    const bool is_sign = asset->category == maps::Category::Props && asset->size.y > 2;
    if (is_sign) heading_degrees += 90;  // They face -X.
    const Node model{.mesh = models::model_of(*asset),
                     .pose = {.rotation = rotation_about(y_axis, radians(heading_degrees))},
                     .tint = models::paints_of(*asset).front(),
                     .lamps = 0xff};
    if (model.mesh->indices.empty()) return 0;
    Node ground = Slabs(palette::grass).make({200, 1, 200}, {.position = {0, -0.5f, 0}}, palette::grass.colour);
    ground.casts_shadow = false;
    const Scene scene{.nodes = {model, ground}};
    (*renderer)->draw(scene, std::array{View{framing(model)}}, glm::ivec2(pixels), Quality::High);
    return static_cast<int>(model.mesh->indices.size() / 3);
}

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
    emscripten::function("assetIds", &asset_ids);
    emscripten::function("drawAsset", &draw_asset);
}

}  // namespace yard
