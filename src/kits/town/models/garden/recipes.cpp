#include "kits/town/models/recipes.h"

#include <array>

#include "kits/palette/palette.h"
#include "kits/palette/shades.h"
#include "kits/town/models/garden/fences.h"
#include "kits/town/models/garden/plants.h"

namespace yard::models {
namespace {

using namespace garden;
using maps::Asset;

void build_tree(Modeller& model, const Asset& asset) { poplar(model, asset.size); }
void build_small_tree(Modeller& model, const Asset& asset) { fruit_tree(model, asset.size); }

void build_planter(Modeller& model, const Asset& asset) {
    const Vec3 size(asset.size);
    constexpr float soil = 0.42f;
    model.block(palette::wood, size.x - 0.08f, 0.15f, size.z - 0.08f).repeat(2, 0, 0.15f, 0);
    model.sweep(palette::wood, rectangle(0.16f, 0.18f), rectangle(size.x - 0.24f, size.z - 0.24f), Ends::Joined)
        .at(0, 0.4f, 0);
    model.block(palette::rough(0x5b4334), size.x - 0.2f, soil, size.z - 0.2f, 0);
    model.block(palette::shaded(palette::wood, 0.8f), 0.22f, 0.58f, 0.22f, 0.03f)
        .at(size.x / 2 - 0.11f, 0, size.z / 2 - 0.11f)
        .and_mirror_x()
        .and_mirror_z();
    shrub(model, -0.36f, soil, -0.05f, (size.y - soil) / 1.6f, 3);
    shrub(model, 0.34f, soil, 0.05f, 0.37f, 8);
    int seed = 0;
    for (const Vec2 spot : arc({0, 0}, 1, 22, 337, 7)) {
        const Vec2 bed = glm::clamp(spot * 1.3f, -1.0f, 1.0f) * Vec2(0.8f, 0.5f);
        flowers(model, bed.x, soil, bed.y, 0.24f, ++seed);
    }
}

/// Bevelled slabs in a grid, bedded in mortar.
void lay_slabs(Modeller& model, Vec3 size, const Material& stone, float slab_width, float slab_length) {
    model.block(palette::shaded(stone, 0.78f), size.x - 0.02f, size.y - 0.025f, size.z - 0.02f, 0);
    const int columns = std::round(size.x / slab_width);
    const int rows = std::round(size.z / slab_length);
    for (int slab = 0; slab < columns * rows; ++slab) {
        const int row = slab / columns;
        model.block(palette::weathered(stone, 0.05f, slab), slab_width - 0.015f, size.y, slab_length - 0.015f)
            .at((slab % columns + 0.5f) * slab_width - size.x / 2, 0, (row + 0.5f) * slab_length - size.z / 2);
    }
}

void build_path(Modeller& model, const Asset& asset) {
    lay_slabs(model, asset.size, palette::rough(0xdfcfae), 0.6f, 0.6f);
}
void build_driveway(Modeller& model, const Asset& asset) { lay_slabs(model, asset.size, palette::paving, 1.44f, 0.8f); }

/// Stones that touch the left and the right of the path by turns. Each is `share` of its width.
void lay_stones(Modeller& model, Vec3 size, int count, float share, float overlap) {
    const float length = size.z / (count - (count - 1) * overlap);
    for (int index = 0; index < count; ++index) {
        Shape& stone = model.cylinder(palette::weathered(palette::paving, 0.08f, index), 1, size.y, 7, size.y / 3);
        for (Vec3& point : stone.points) point.x += 0.2f * point.z * point.z;
        const Bounds box = stone.turn_y(index * 83 + 20).bounds();
        stone.at(-box.centre().x, 0, -box.centre().z)
            .scale(size.x * share / box.size().x, 1, length / box.size().z)
            .at(size.x * (1 - share) * (index % 2 - 0.5f), 0, (size.z - length) * (index / (count - 1.0f) - 0.5f));
    }
}

void build_stones(Modeller& model, const Asset& asset) {
    lay_stones(model, asset.size, std::round(asset.size.z / 0.6), 0.84f, -0.12f);
}

void build_scattered_stones(Modeller& model, const Asset& asset) { lay_stones(model, asset.size, 6, 0.5f, 0.25f); }

constexpr auto recipes = std::to_array<Recipe>({
    {"tree", build_tree},
    {"treeSmall", build_small_tree},
    {"planter", build_planter},
    {"pathShort", build_path},
    {"pathLong", build_path},
    {"pathStonesShort", build_stones},
    {"pathStonesLong", build_stones},
    {"pathStonesMessy", build_scattered_stones},
    {"drivewayShort", build_driveway},
    {"drivewayLong", build_driveway},
    {"fence", build_fence},
    {"fenceLow", build_fence},
    {"fence1x2", build_fence},
    {"fence1x3", build_fence},
    {"fence1x4", build_fence},
    {"fence2x2", build_fence},
    {"fence2x3", build_fence},
    {"fence3x2", build_fence},
    {"fence3x3", build_fence},
});

}  // namespace

std::span<const Recipe> garden_recipes() { return recipes; }

}  // namespace yard::models
