#include "kits/town/models/recipes.h"

#include <array>

#include "kits/town/models/garden/plants.h"
#include "kits/town/models/model_cache.h"
#include "kits/town/models/vehicles/body_details.h"
#include "kits/town/models/vehicles/equipment.h"
#include "kits/town/models/vehicles/wheel.h"

namespace yard::models {
namespace {

using namespace palette;
using namespace vehicles;
using enum Face;

constexpr std::array family_paints{red, blue, teal, cream, plum, pale_blue, orange, slate};
constexpr std::array outdoor_paints{orange, sand, green, navy, terracotta, teal};
constexpr std::array sports_paints{blue, red, orange, teal, plum};
constexpr std::array racing_paints{yellow, orange, red, white, teal};
constexpr std::array holiday_paints{teal, orange, pale_blue, yellow, rose, mint};
constexpr std::array luxury_paints{plum, navy, silver, white, brown};
constexpr std::array work_paints{blue, terracotta, yellow, green, red, slate};
constexpr std::array farm_paints{blue, terracotta, navy, green, sand, red};
template <Colour Paint>
constexpr std::array only{Paint};

constexpr Axles from_catalogue{};

// clang-format off
constexpr std::array designs{
    // Axles: front, rear. Hull: belt, bonnet fall, roundness, tail gap. Cabin: front, rear, roof, two rakes, panes.
    Design{"sedan", from_catalogue, {1.36, 0.12, 0.45}, {0.88, -1.45, 2.13, 0.48, 0.34, 2},
           RoundLamps, &white_paint, &alloy, family_paints, equip_sedan},
    Design{"suv", from_catalogue, {1.36, 0.03, 0.24, 0.22}, {0.85, -1.8, 2.04, 0.24, 0.08, 3},
           RoundLamps, &white_paint, &trim, outdoor_paints, equip_suv},
    Design{"taxi", from_catalogue, {1.36, 0.08, 0.36}, {0.98, -1.45, 2.11, 0.42, 0.3, 2},
           RoundLamps, &paint, &trim, only<yellow>, equip_taxi},
    Design{"hatchbackSports", from_catalogue, {1.04, 0.1, 0.38}, {0.8, -1.66, 1.49, 0.58, 0.36, 2},
           SlimLamps, &paint, &trim, sports_paints, equip_hatchback},
    Design{"sedanSports", from_catalogue, {1.24, 0.14, 0.42}, {0.8, -1.42, 1.8, 0.56, 0.46, 2},
           SlimLamps, &paint, &trim, racing_paints, equip_sports_sedan},
    Design{"van", from_catalogue, {1.36, 0.08, 0.38}, {1.55, -2.02, 2.19, 0.42, 0.1, 4},
           RoundLamps, &white_paint, &white_paint, holiday_paints, equip_van},
    Design{"pickup", from_catalogue, {1.38, 0.05, 0.3, 1.83}, {1.15, -0.46, 2.14, 0.36, 0.08, 1},
           RoundLamps, &white_paint, &alloy, farm_paints, equip_pickup},
    Design{"pickupFlat", {1.3, -1.25}, {1.38, 0.05, 0.3, 1.8}, {1.15, -0.32, 2.14, 0.32, 0.06, 1},
           RoundLamps, &white_paint, &trim, outdoor_paints, equip_flatbed},
    Design{"police", {1.5, -1.45}, {1.28, 0.1, 0.4}, {1, -1.55, 1.95, 0.52, 0.4, 2},
           SlimLamps, &white_paint, &trim, only<navy>, equip_police},
    Design{"suvLuxury", {1.35, -1.3}, {1.38, 0.08, 0.42}, {1.05, -2.05, 2.07, 0.6, 0.34, 3},
           SlimLamps, &trim, &paint, luxury_paints, equip_luxury_suv},
    Design{"ambulance", {1.7, -1.5}, {1.4, 0.12, 0.36, 3}, {1.85, 0.46, 2.2, 0.42, 0, 1},
           SlimLamps, &paint, &trim, only<white>, equip_ambulance},
    Design{"delivery", {1.7, -1.55}, {1.44, 0.02, 0.24, 3.45}, {2.42, 0.91, 2.22, 0.26, 0, 1},
           Truck, &paint, &trim, work_paints, equip_delivery},
    Design{"deliveryFlat", {1.7, -1.55}, {1.44, 0.02, 0.24, 3.45}, {2.42, 0.91, 2.22, 0.26, 0, 1},
           Truck, &white_paint, &trim, work_paints, equip_flatbed},
    Design{"firetruck", {1.75, -1.5}, {1.44, 0.02, 0.24, 3.25}, {2.56, 0.58, 2.28, 0.2, 0, 2},
           Truck, &white_paint, &alloy, only<red>, equip_fire_engine},
    Design{"garbageTruck", {1.9, -1.2}, {1.44, 0.02, 0.24, 3.85}, {2.6, 1.14, 2.26, 0.2, 0, 1},
           Truck, &white_paint, &trim, only<green>, equip_garbage_truck},
};
// clang-format on

/// Null for an asset that is not a vehicle.
const Design* design_of(const maps::Asset& asset) {
    const auto* found = std::ranges::find(designs, asset.id, &Design::asset_id);
    return found == designs.end() ? nullptr : found;
}

/// The tyres stand just proud of their arches.
float half_track(const BodyShell& shell) {
    return shell.size.x / 2 - 0.015f - wheel_half_width(shell.design.axles.wheel_radius);
}

void build_parked(Modeller& model, const maps::Asset& vehicle) {
    const BodyShell shell(*design_of(vehicle), vehicle);
    const Axles& axles = shell.design.axles;
    add_body_details(model, shell);
    const Modeller wheel = wheel_of(axles.wheel_radius);
    for (const float z : {axles.front_z, axles.rear_z}) {
        model.place(wheel, half_track(shell), axles.wheel_radius, z);
        model.place(wheel, -half_track(shell), axles.wheel_radius, z, 180);
    }
}

constexpr auto recipes = [] {
    std::array<Recipe, designs.size()> all{};
    std::ranges::transform(designs, all.begin(),
                           [](const Design& design) { return Recipe{design.asset_id, build_parked}; });
    return all;
}();

}  // namespace

std::span<const Recipe> vehicle_recipes() { return recipes; }

DrivenModel driven_model_of(const maps::Asset& vehicle) {
    const BodyShell shell(*design_of(vehicle), vehicle);
    Modeller body;
    add_body_details(body, shell);
    return {body.finish(), wheel_of(shell.design.axles.wheel_radius).finish(), half_track(shell)};
}

std::span<const Colour> paints_of(const maps::Asset& asset) {
    if (has_leaves(asset)) return garden::summer_leaves;
    const Design* design = design_of(asset);
    return design != nullptr ? design->paints : only<0xffffff>;
}

}  // namespace yard::models
