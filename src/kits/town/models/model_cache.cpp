#include "kits/town/models/model_cache.h"

#include "engine/core/bytes.h"
#include "engine/core/random.h"
#include "kits/town/models/recipes.h"

namespace yard::models {

MeshHandle model_of(const maps::Asset& asset) {
    Modeller model;
    if (asset.rails != nullptr) build_rails(model, asset);
    for (const auto family : {vehicle_recipes(), prop_recipes(), house_recipes(), garden_recipes(), road_recipes()}) {
        for (const Recipe& recipe : family) {
            if (recipe.asset_id == asset.id) recipe.build(model, asset);
        }
    }
    return model.finish();
}

const MeshHandle& ModelCache::model(const maps::Asset& asset) {
    MeshHandle& mesh = models_[&asset];
    if (!mesh) mesh = model_of(asset);
    return mesh;
}

Colour tint_of(const maps::Asset& asset, std::string_view item_id, const maps::Asset& players_vehicle) {
    const Vec3 players_paint = channels(paints_of(players_vehicle).front());
    std::vector<Colour> tints;
    for (const Colour paint : paints_of(asset)) {
        // The player must never have to wonder which car is theirs.
        if (glm::distance(channels(paint), players_paint) > 0.3f) tints.push_back(paint);
    }
    if (asset.category == maps::Category::Nature) tints = {0xffffff, 0xe2f2e6, 0xfff6c8, 0xcfe3d4};
    if (tints.empty()) return paints_of(asset).front();
    return tints[Random(hash_bytes(item_id)).below(tints.size())];
}

}  // namespace yard::models
