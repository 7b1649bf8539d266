// model_cache.h: the models of the catalogue's assets.
#pragma once

#include <map>

#include "engine/geometry/mesh.h"
#include "kits/town/maps/catalogue.h"

namespace yard::models {

/// From a model to the eye, at the angle for which the models are designed.
inline constexpr Vec3 viewing_offset{16, 27, 17.5f};

/// Builds the model anew, so keep what it returns. It is empty if the asset has no recipe.
[[nodiscard]] MeshHandle model_of(const maps::Asset& asset);

/// Builds each model when it is first wanted, and keeps it.
class ModelCache {
public:
    [[nodiscard]] const MeshHandle& model(const maps::Asset& asset);

private:
    std::map<const maps::Asset*, MeshHandle> models_;
};

/// A vehicle in the parts that move. Its axles are half a wheelbase either side of z = 0.
struct DrivenModel {
    MeshHandle body;
    MeshHandle wheel;  ///< Centred on its hub, with its outer face toward +X.
    float half_track_m;
};

/// For an asset that can be driven.
[[nodiscard]] DrivenModel driven_model_of(const maps::Asset& vehicle);

/// Whether its tint is the colour of its trees' leaves.
[[nodiscard]] inline bool has_leaves(const maps::Asset& asset) {
    return asset.category == maps::Category::Nature || asset.category == maps::Category::Buildings;
}

/// Paint and leaves are tinted. These are the colours that suit them, the player's first; other assets have only white.
[[nodiscard]] std::span<const Colour> paints_of(const maps::Asset& asset);

/// Parked cars and trees differ from their neighbours, and keep their colour from one visit to the next.
[[nodiscard]] Colour tint_of(const maps::Asset& asset, std::string_view item_id, const maps::Asset& players_vehicle);

}  // namespace yard::models
