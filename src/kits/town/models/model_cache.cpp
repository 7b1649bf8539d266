#include "kits/town/models/model_cache.h"

#include "engine/core/bytes.h"
#include "engine/core/random.h"
#include "kits/town/models/recipes.h"

namespace yard::models {
namespace {

/// A house or a tree is never seen from beneath, except for an overhang as broad as a roof's.
MeshHandle without_small_undersides(Mesh mesh) {
    constexpr float broad_m2 = 0.4f;
    std::size_t kept = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[first + which]].position; };
        const Vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0f;
        if (area.y < -0.7f * glm::length(area) && area.y > -broad_m2) continue;
        for (std::size_t which = 0; which < 3; ++which) mesh.indices[kept++] = mesh.indices[first + which];
    }
    mesh.indices.resize(kept);
    return std::make_shared<Mesh>(std::move(mesh));
}

}  // namespace

MeshHandle model_of(const maps::Asset& asset) {
    Modeller model;
    if (asset.rails != nullptr) build_rails(model, asset);
    for (const auto family : {vehicle_recipes(), prop_recipes(), house_recipes(), garden_recipes(), road_recipes()}) {
        for (const Recipe& recipe : family) {
            if (recipe.asset_id == asset.id) recipe.build(model, asset);
        }
    }
    return has_leaves(asset) ? without_small_undersides(*model.finish()) : model.finish();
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
        if (has_leaves(asset) || glm::distance(channels(paint), players_paint) > 0.3f) tints.push_back(paint);
    }
    if (tints.empty()) return paints_of(asset).front();
    return tints[Random(hash_bytes(item_id)).below(tints.size())];
}

}  // namespace yard::models
