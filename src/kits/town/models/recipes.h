// recipes.h: how each family of the catalogue's assets is modelled.
#pragma once

#include <span>
#include <string_view>

#include "engine/geometry/modeller.h"
#include "kits/town/maps/catalogue.h"

namespace yard::models {

/// Builds an asset's model: facing +Z, standing on y = 0, and filling the asset's size about x = z = 0.
struct Recipe {
    std::string_view asset_id;
    void (*build)(Modeller& model, const maps::Asset& asset);
};

std::span<const Recipe> vehicle_recipes();
std::span<const Recipe> prop_recipes();
std::span<const Recipe> house_recipes();
std::span<const Recipe> garden_recipes();
std::span<const Recipe> road_recipes();

/// Every guard rail is made from the lines in its catalogue entry.
void build_rails(Modeller& model, const maps::Asset& asset);

}  // namespace yard::models
