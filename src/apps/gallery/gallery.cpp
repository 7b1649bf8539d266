// gallery.cpp: the module behind the contact sheet. It draws one asset at a time and is not part of the site.
#include <array>

#include <emscripten/bind.h>

#include "engine/render/renderer.h"
#include "engine/scene/box_factory.h"
#include "kits/palette/palette.h"
#include "kits/town/models/thumbnail.h"

namespace yard {
namespace {

/// Ids with a space after each.
std::string asset_ids() {
    std::string ids;
    for (const maps::Asset& asset : maps::catalogue()) ids.append(asset.id) += ' ';
    return ids;
}

/// Returns the model's count of triangles, or -1 if nothing can be drawn.
int draw_asset(const std::string& id, int pixels, float heading_degrees) {
    static const auto renderer = Renderer::create("canvas", Quality::High);
    static const bool can_draw = renderer && (*renderer)->finish_shaders();
    const maps::Asset* asset = maps::find_asset(id);
    if (!can_draw || asset == nullptr) return -1;

    models::ModelCache model_cache;
    const Node model = models::thumbnail_node(*asset, model_cache, heading_degrees);
    if (model.mesh->indices.empty()) return 0;
    Node ground = BoxFactory(palette::grass).make({200, 1, 200}, {.position = {0, -0.5f, 0}}, palette::grass.colour);
    ground.casts_shadow = false;
    Scene scene;
    scene.frame_nodes = {model, ground};
    scene.look.lens.contact_shade_m = 0.9f;
    (*renderer)->draw(scene, {std::array{View{models::thumbnail_camera(model)}}, glm::ivec2(pixels)});
    return static_cast<int>(model.mesh->indices.size() / 3);
}

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
    emscripten::function("assetIds", &asset_ids);
    emscripten::function("drawAsset", &draw_asset);
}

}  // namespace yard
