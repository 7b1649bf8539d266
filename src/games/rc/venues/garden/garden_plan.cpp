#include "games/rc/venues/garden/grounds.h"
#include "games/rc/venues/toy_props.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace garden {
namespace {

/// Sunk into the ground, so that nothing can slip under it.
Solid filling(Bounds box, Surface surface) {
    box.min.y = -1;
    box.max.y = std::max(box.max.y, patch_top_m);
    return {.size = box.size(), .pose = {box.centre()}, .surface = surface};
}

void add_enclosure(std::vector<Solid>& solids) {
    constexpr float thickness_m = 4;
    constexpr float height_m = 40;
    const Vec3 size = inside.size() + 2 * thickness_m;
    solids.push_back(
        {.size = {size.x, thickness_m, size.z}, .pose = {y_axis * (thickness_m / -2)}, .surface = Surface::Grass});
    for (const float side : {-0.5f, 0.5f}) {
        solids.push_back({{thickness_m, height_m, size.z}, {{side * (size.x - thickness_m), height_m / 2, 0}}});
        solids.push_back({{size.x, height_m, thickness_m}, {{0, height_m / 2, side * (size.z - thickness_m)}}});
    }
}

std::vector<Solid> fixed_solids() {
    std::vector<Solid> solids;
    add_enclosure(solids);
    for (const Bounds& patio : patios) solids.push_back(filling(patio, Surface::Stone));
    for (const Bounds& bed : flower_beds) solids.push_back(filling(bed, Surface::Soil));
    for (const Pool& pool : pond) add_water(solids, pool.centre, pool.radius_m);
    solids.insert(solids.end(), {filling(vegetable_patch, Surface::Soil), filling(sandpit, Surface::Sand),
                                 filling({greenhouse.min, greenhouse.max * Vec3(1, 0, 1)}, Surface::Tile),
                                 filling(deck, Surface::Wood), filling(shed, Surface::Plain)});
    for (const Solid& ramp : deck_ramps()) solids.push_back(ramp);
    for (const Solid& wall : greenhouse_walls()) solids.push_back(wall);
    for (const Placement& placement : placements()) {
        for (Solid solid : solids_of(placement.feature)) {
            solid.size *= placement.scale;
            solid.pose.position *= placement.scale;
            solid.pose = placement.pose() * solid.pose;
            solids.push_back(solid);
        }
    }
    return solids;
}

/// In the order of Feature.
std::vector<PropKind> own_props() {
    constexpr auto names = std::to_array<std::array<std::string_view, 2>>({{"gnome", "Gnome"},
                                                                           {"toadstool", "Giant toadstool"},
                                                                           {"sunflower", "Sunflower"},
                                                                           {"pumpkin", "Pumpkin"},
                                                                           {"pot", "Pot of tulips"},
                                                                           {"watering-can", "Watering can"},
                                                                           {"wheelbarrow", "Wheelbarrow"},
                                                                           {"bench", "Bench"},
                                                                           {"log", "Hollow log"},
                                                                           {"hoop", "Croquet hoop"},
                                                                           {"puddle", "Puddle"},
                                                                           {"apples", "Fallen apples"}});
    std::vector<PropKind> props;
    for (const auto& [id, name] : names) props.push_back({id, name, solids_of(static_cast<Feature>(props.size()))});
    for (const Vec2 place : {Vec2(-0.8f, -0.3f), Vec2(0.7f, -0.6f), Vec2(0.1f, 0.8f)})
        props.back().loose.push_back({Vec3(apple_m), {at_height(place, apple_m / 2)}, 0.2f, physics::ShapeType::Ball});
    return props;
}

}  // namespace
}  // namespace garden

const VenuePlan& garden_plan() {
    static const VenuePlan plan{VenueId::Garden, "Garden", garden::inside, garden::fixed_solids(),
                                with_toy_heaps(garden::own_props())};
    return plan;
}

}  // namespace yard::rc
