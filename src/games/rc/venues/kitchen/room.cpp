#include "games/rc/venues/kitchen/room.h"

#include "engine/core/angles.h"
#include "games/rc/venues/toy_props.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace kitchen {
namespace {

using enum Kind;

constexpr auto items = std::to_array<Item>({
    // On the floor, round the walls.
    {Fridge, {-44.5f, 0, 13.2f}, 90},
    {Bin, {25, 0, -36.5f}},
    {Crate, {33, 0, -37}, -4},
    {Crate, {33.4f, 3, -37.2f}, 5, 0.8f},
    {Plant, {45.5f, 0, -35.5f}, 0, 1.2f},
    {Boot, {47.4f, 0, -13.2f}, -100},
    {Boot, {47.2f, 0, -10.8f}, -75},
    {Plant, {46, 0, 36.5f}, 70},
    {Radiator, {28, 0, 39.4f}, 180},
    {Plant, {14, 0, 37.5f}, 140, 0.7f},
    {Radiator, {0, 0, 39.4f}, 180},
    {PetBowl, {-11, 0, 37}, 160},
    {PetBowl, {-15, 0, 37.6f}, 190, 0.85f},
    {Dresser, {-29, 0, 36.5f}, 180},
    {Crate, {-45, 0, 37}, 172},
    {Bottle, {-48.6f, 0, 21.4f}, 90},
    {Bottle, {-46.9f, 0, 21.2f}, 120},
    // The dining table.
    {Table, {35, 0, 10}},
    {Chair, {44.5f, 0, 4}, -90},
    {Chair, {45, 0, 16}, -82},
    {Teapot, {41.5f, table_height_m, 10}, -20},
    {FruitBowl, {41, table_height_m, 21.5f}},
    {Mug, {42, table_height_m, 15.5f}, 130},
    {Pancakes, {41.2f, table_height_m, 4}},
    {Bottle, {42.4f, table_height_m, -0.5f}, -90},
    {Jar, {42, table_height_m, -3}, -90, 0.7f},
    // The backs of the worktops. Their fronts are left clear for driving.
    {Jar, {-48, worktop_m, 4.5f}, 90},
    {Bottle, {-48.4f, worktop_m, 1.5f}, 90, 1.2f},
    {Saucepan, {-47.3f, worktop_m, -4}, 20},
    {Saucepan, {-47.5f, worktop_m, -10}, 170, 0.8f},
    {Jar, {-48, worktop_m, -16}, 90, 1.2f},
    {Jar, {-48, worktop_m, -18.8f}, 90},
    {Jar, {-48, worktop_m, -21}, 90, 0.8f},
    {Mug, {-47.6f, worktop_m, -26}, 20},
    {Mug, {-47.4f, worktop_m, -29}, -40},
    {Kettle, {-45, worktop_m, -35}, 70, 1.2f},
    {Toaster, {-35, worktop_m, -38}},
    {Cereal, {-28.5f, worktop_m, -38.6f}, 8},
    {Cereal, {-23.8f, worktop_m, -38.4f}, -12, 0.85f},
    {Plant, {-18, worktop_m, -38.2f}, 0, 0.35f},
    {Bottle, {-14.4f, worktop_m, -38.5f}, 0, 0.8f},
    {Tap, {-9, worktop_m, -38.3f}},
    {Plant, {-2, worktop_m, -38.3f}, 50, 0.3f},
    {Plant, {1.5f, worktop_m, -38.2f}, 110, 0.38f},
    {FruitBowl, {8, worktop_m, -37.6f}, 60},
    {Jar, {14, worktop_m, -38.4f}},
    {Jar, {16.4f, worktop_m, -38.4f}, 0, 0.8f},
    {Bottle, {19, worktop_m, -38.5f}},
    // The dresser.
    {Teapot, {-34, worktop_m, 35.3f}, 100, 0.8f},
    {Mug, {-29, worktop_m, 35}},
    {Jar, {-23, worktop_m, 35.4f}, 180},
});

/// In the order of Kind.
constexpr auto prop_names = std::to_array<std::array<std::string_view, 2>>({{"cereal", "Cereal box"},
                                                                            {"tunnel", "Cereal box tunnel"},
                                                                            {"cat", "Sleeping cat"},
                                                                            {"chair", "Chair"},
                                                                            {"mug", "Mug"},
                                                                            {"toaster", "Toaster"},
                                                                            {"pancakes", "Pancakes"},
                                                                            {"milk", "Spilt milk"},
                                                                            {"ice", "Ice"},
                                                                            {"flour", "Spilt flour"},
                                                                            {"rug", "Rug"},
                                                                            {"oranges", "Oranges"}});

std::vector<Solid> room_solids() {
    std::vector<Solid> solids;
    const auto fill = [&](const Bounds& space, Surface surface) {
        solids.push_back({.size = space.size(), .pose = {space.centre()}, .surface = surface});
    };
    constexpr float thickness_m = 4;
    constexpr Vec3 inner = room_size * Vec3(0.5f, 1, 0.5f);
    constexpr Vec3 outer = inner + thickness_m;
    fill({{-outer.x, -thickness_m, -outer.z}, {boards_from_m, 0, outer.z}}, Surface::Tile);
    fill({{boards_from_m, -thickness_m, -outer.z}, {outer.x, 0, outer.z}}, Surface::Wood);
    fill({{-outer.x, 0, -outer.z}, {-inner.x, inner.y, outer.z}}, Surface::Plain);
    fill({{inner.x, 0, -outer.z}, {outer.x, inner.y, outer.z}}, Surface::Plain);
    fill({{-outer.x, 0, -outer.z}, {outer.x, inner.y, -inner.z}}, Surface::Plain);
    fill({{-outer.x, 0, inner.z}, {outer.x, inner.y, outer.z}}, Surface::Plain);
    for (const Bounds& worktop : worktops) fill(worktop, Surface::Wood);
    fill(sink, Surface::Wet);
    for (const Item& item : items) {
        for (Solid solid : solids_of(item.kind)) {
            solid.size *= item.scale;
            solid.pose.position *= item.scale;
            solids.emplace_back(solid).pose = item.pose() * solid.pose;
        }
    }
    return solids;
}

std::vector<PropKind> own_props() {
    std::vector<PropKind> props;
    for (const auto& [id, name] : prop_names)
        props.push_back({id, name, solids_of(kind_of_prop(id)), loose_things_of(kind_of_prop(id))});
    return props;
}

}  // namespace

Pose Item::pose() const { return {place, facing(radians(heading_degrees))}; }

std::span<const Item> fixed_items() { return items; }

Kind kind_of_prop(std::string_view id) {
    const auto found = std::ranges::find(prop_names, id, [](const auto& names) { return names.front(); });
    return static_cast<Kind>(found - prop_names.begin());
}

}  // namespace kitchen

const VenuePlan& kitchen_plan() {
    constexpr Vec3 corner = kitchen::room_size / 2.0f;
    static const VenuePlan plan{VenueId::Kitchen,
                                "Kitchen",
                                {{-corner.x, 0, -corner.z}, {corner.x, kitchen::headroom_m, corner.z}},
                                kitchen::room_solids(),
                                with_toy_heaps(kitchen::own_props())};
    return plan;
}

}  // namespace yard::rc
