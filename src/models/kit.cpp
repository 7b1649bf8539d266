#include "models/kit.h"

#include "models/recipes.h"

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

}  // namespace yard::models
