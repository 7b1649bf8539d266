#include "games/rc/venues/kitchen/furniture.h"

#include "engine/core/angles.h"

namespace yard::rc::kitchen {
namespace {

enum class Form : std::uint8_t {
    Box,
    Pair,  ///< A box and its mirror image in x.
    Legs,  ///< And theirs in z.
    Cylinder,
    Ball,
    Spill
};

struct Part {
    Kind kind;
    Form form;
    Vec3 size;
    Vec3 foot{0};  ///< The middle of its underside.
    Surface surface = Surface::Plain;
};

using enum Kind;
using enum Form;

constexpr auto parts = std::to_array<Part>({
    {Cereal, Box, {4, 6, 1.4f}},
    {Tunnel, Pair, {0.2f, 2.4f, 9}, {2.7f, 0, 0}},
    {Tunnel, Box, {5.6f, 0.2f, 9}, {0, 2.4f, 0}},
    {Cat, Cylinder, {8.4f, 1, 8.4f}, {0, 0, 0}, Surface::Carpet},
    {Cat, Ball, {5.6f, 5.6f, 5.6f}, {-0.3f, -1.4f, -0.6f}, Surface::Carpet},
    {Cat, Ball, {3, 3, 3}, {1.2f, 0.8f, 2.1f}, Surface::Carpet},
    {Chair, Legs, {0.55f, 4, 0.55f}, {2.7f, 0, 2.7f}},
    {Chair, Box, {6.4f, 0.5f, 6.4f}, {0, 4, 0}, Surface::Wood},
    {Chair, Box, {6, 6, 0.5f}, {0, 4.5f, -2.7f}},
    {Mug, Cylinder, {1.8f, 1.9f, 1.8f}},
    {Mug, Box, {0.7f, 1.2f, 0.25f}, {1.2f, 0.35f, 0}},
    {Toaster, Box, {4.6f, 3, 2.8f}},
    {Toaster, Box, {2.6f, 1.2f, 1.5f}, {0, 3, 0}},
    {Pancakes, Cylinder, {4.6f, 0.35f, 4.6f}},
    {Pancakes, Cylinder, {3.4f, 2, 3.4f}},
    {Milk, Spill, {}, {}, Surface::Wet},
    {Milk, Box, {1.8f, 1.8f, 4.2f}, {-1, 0, -7.5f}},
    {Ice, Spill, {}, {}, Surface::Ice},
    {Flour, Spill, {}, {}, Surface::Sand},
    {Flour, Box, {3, 4, 2}, {-1, 0, -6.3f}},
    {Rug, Box, {12, spill_depth_m, 18}, {0, 0, 0}, Surface::Carpet},
    {Fridge, Box, {12, 20, 11}},
    {Fridge, Box, {2.2f, 18, 11}, {-5.7f, 2, 11}},
    {Table, Legs, {1.3f, 6.5f, 1.3f}, {7.5f, 0, 13.5f}},
    {Table, Box, {18, 1, 30}, {0, table_height_m - 1, 0}, Surface::Carpet},
    {Dresser, Legs, {1, 2, 1}, {9, 0, 2.7f}},
    {Dresser, Box, {20, 7, 7}, {0, 2, 0}, Surface::Wood},
    {Dresser, Box, {19, 13, 2.6f}, {0, 9, -2.2f}},
    {Radiator, Box, {14, 5, 1}, {0, 1.6f, 0}},
    {Radiator, Pair, {0.3f, 2.4f, 0.3f}, {7.3f, 0, 0}},
    {Bin, Cylinder, {5, 7.5f, 5}},
    {Crate, Box, {7, 3, 5}},
    {Plant, Cylinder, {4.4f, 4.5f, 4.4f}},
    {PetBowl, Cylinder, {3.6f, 1, 3.6f}},
    {Boot, Box, {1.6f, 1.3f, 4}},
    {Boot, Cylinder, {1.9f, 5.5f, 1.9f}, {0, 0, -1}},
    {Tap, Cylinder, {0.8f, 5, 0.8f}},
    {Kettle, Cylinder, {4.2f, 3.4f, 4.2f}},
    {Saucepan, Cylinder, {4, 2.2f, 4}},
    {Jar, Cylinder, {2, 3, 2}},
    {Bottle, Cylinder, {1.4f, 3.6f, 1.4f}},
    {Teapot, Ball, {3.4f, 3.4f, 3.4f}, {0, -0.3f, 0}},
    {Teapot, Cylinder, {2.2f, 1, 2.2f}},
    {FruitBowl, Cylinder, {2.2f, 0.8f, 2.2f}},
    {FruitBowl, Cylinder, {4.4f, 1.6f, 4.4f}, {0, 0.8f, 0}},
});

/// An octagon, of four crossed boxes.
void add_cylinder(std::vector<Solid>& solids, Solid whole) {
    whole.size.x *= 0.414f;
    for (int turn = 0; turn < 4; ++turn) solids.emplace_back(whole).pose.rotation = facing(turn * pi / 4);
}

void add_part(std::vector<Solid>& solids, const Part& part) {
    const Solid solid{.size = part.size,
                      .pose = {part.foot + y_axis * (part.size.y / 2)},
                      .shape_type = part.form == Ball ? physics::ShapeType::Ball : physics::ShapeType::Box,
                      .surface = part.surface};
    const auto add_copy = [&](float x, float z) { solids.emplace_back(solid).pose.position *= Vec3(x, 1, z); };
    switch (part.form) {
        case Cylinder: add_cylinder(solids, solid); break;
        case Spill:
            for (const Vec3 disc : spill_discs) {
                add_cylinder(solids, {.size = {2 * disc.z, spill_depth_m, 2 * disc.z},
                                      .pose = {{disc.x, spill_depth_m / 2, disc.y}},
                                      .surface = part.surface});
            }
            break;
        case Legs:
            add_copy(1, -1);
            add_copy(-1, -1);
            [[fallthrough]];
        case Pair: add_copy(-1, 1); [[fallthrough]];
        default: add_copy(1, 1);
    }
}

}  // namespace

std::vector<Solid> solids_of(Kind kind) {
    std::vector<Solid> solids;
    for (const Part& part : parts) {
        if (part.kind == kind) add_part(solids, part);
    }
    return solids;
}

std::vector<LooseThing> loose_things_of(Kind kind) {
    std::vector<LooseThing> things;
    for (const Vec2 place : {Vec2(1, 0.2f), Vec2(-0.6f, 0.9f), Vec2(-0.3f, -0.8f)}) {
        if (kind == Ice) {
            const Pose pose{at_height(place * 3.0f, spill_depth_m + ice_cube_m / 2), facing(place.x)};
            things.push_back({Vec3(ice_cube_m), pose, 0.06f});
        }
        if (kind == Oranges)
            things.push_back({Vec3(orange_m), {at_height(place, orange_m / 2)}, 0.15f, physics::ShapeType::Ball});
    }
    return things;
}

}  // namespace yard::rc::kitchen
