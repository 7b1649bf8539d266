// kit.h: the models of the catalogue's assets.
#pragma once

#include "geometry/mesh.h"
#include "maps/catalogue.h"

namespace yard::models {

/// Builds the model anew, so keep what it returns. It is empty if the asset has no recipe.
[[nodiscard]] MeshHandle model_of(const maps::Asset& asset);

/// A vehicle in the parts that move. Its axles are half a wheelbase either side of z = 0.
struct DrivenModel {
    MeshHandle body;
    MeshHandle wheel;  ///< Centred on its hub, with its outer face toward +X.
    float half_track_m;
};

/// For an asset that can be driven.
[[nodiscard]] DrivenModel driven_model_of(const maps::Asset& vehicle);

/// A vehicle's paint is tinted. These are the colours that suit it, the player's first; other assets have only white.
[[nodiscard]] std::span<const Colour> paints_of(const maps::Asset& asset);

}  // namespace yard::models
