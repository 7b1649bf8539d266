#include "kits/town/models/props/props.h"

namespace yard::models::props {
namespace {

using namespace palette;

constexpr Material hazard = satin(0xff6f1e);
constexpr Material reflector = satin(white);
constexpr Material amber_lamp = lit(0xf58f00, 0.3f);
constexpr int round_sides = 14;

/// A tapering column in bands of equal height, the lowest orange. The profile's ends are (radius, y).
void add_banded_column(Modeller& model, Vec2 foot, Vec2 top, int bands) {
    const Vec2 step = (top - foot) / static_cast<float>(bands);
    model.lathe(hazard, {foot, glm::mix(foot, top, 0.97f), top - Vec2(0.012f, 0)}, round_sides);
    for (int band = 1; band < bands; band += 2) {
        const Vec2 from = foot + step * static_cast<float>(band) + Vec2(0.004f, 0);
        model.lathe(reflector, {from, from + step}, round_sides);
    }
}

/// Keeps within the frustum that the cone collides as.
void add_cone(Modeller& model, const maps::Asset& asset, int bands) {
    const Vec3 size(asset.size);
    const float foot_height = 0.09f * size.x;
    const float narrowing = 1 - (1 - asset.top_share) * foot_height / size.y;
    const float top_radius = asset.top_share * size.x / 2;
    model.plan(hazard, rounded(rectangle(size.x, size.z), 0.14f * size.x, 2), foot_height).taper(narrowing, narrowing);
    add_banded_column(model, {0.37f * size.x, foot_height - 0.005f}, {top_radius, size.y}, bands);
    model.cylinder(rubber, 0.7f * top_radius - 0.012f, 0.004f, 10).at(0, size.y, 0);
    model.cylinder(matt(0x7a3410), 0.32f * size.x, 0.004f, round_sides).at(0, -0.003f, 0);  // Its hollow.
}

/// Runs along Z, with slanting stripes.
void add_striped_board(Modeller& model, float y, float height) {
    constexpr float stripe = 0.2f;
    const float top = height / 2 + 0.003f;
    model.box(reflector, 0.07f, height, 1.875f, 0.012f).at(0, y, 0);
    model.side(hazard, {{0, -top}, {stripe, -top}, {stripe + 0.16f, top}, {0.16f, top}}, 0.078f, 0)
        .at(0, y, -0.82f)
        .repeat(4, 0, 0, 0.425f);
}

}  // namespace

void build_cone(Modeller& model, const maps::Asset& asset) { add_cone(model, asset, 3); }

void build_striped_cone(Modeller& model, const maps::Asset& asset) { add_cone(model, asset, 5); }

void build_construction_barrier(Modeller& model, const maps::Asset& asset) {
    const Vec3 size(asset.size);
    const float x = size.x / 2 - 0.004f;
    const float top = size.y - 0.004f;
    const Outline section = rounded(
        {{x, 0}, {x, 0.14}, {0.16, 0.3}, {0.12, top}, {-0.12, top}, {-0.16, 0.3}, {-x, 0.14}, {-x, 0}}, 0.035f, 1);
    model.front(hazard, section, size.z, 0.02f);
    model.front(reflector, offset(section, -0.004f), 0.21f).at(0, 0, 0.23f).and_mirror_z();
    model.box(rubber, size.x + 0.006f, 0.06f, 0.14f, 0).at(0, 0.034f, 0.23f).and_mirror_z();  // Slots for a forklift.
}

void build_construction_fence(Modeller& model, const maps::Asset& asset) {
    const Vec3 size(asset.size);
    model.block(satin(charcoal), size.x, 0.1f, 0.2f, 0.025f).taper(0.85f, 0.8f).at(0, 0, 0.7f).and_mirror_z();
    model.block(steel, 0.055f, 0.74f, 0.08f, 0).at(0, 0.08f, 0.7f).and_mirror_z();
    model.ball(amber_lamp, 0.06f, 8).at(0, size.y - 0.06f, 0.7f).and_mirror_z();
    add_striped_board(model, 0.66f, 0.22f);
    add_striped_board(model, 0.34f, 0.22f);
}

void build_construction_light(Modeller& model, const maps::Asset& asset) {
    const Vec3 size(asset.size);
    model.lathe(satin(charcoal), {{size.x / 2, 0}, {size.x / 2, 0.06}, {0.14, 0.11}}, 8);
    add_banded_column(model, {0.12f, 0.1f}, {0.08f, 0.88f}, 5);
    model.cylinder(satin(charcoal), 0.125f, 0.08f, 12, 0.015f).at(0, 0.87f, 0);
    model.lathe(amber_lamp, {{0.11, 0.94}, {0.11, 1.08}, {0.07, 1.145}, {0, size.y}}, 12);
    model.light(
        {.position = y_axis * 1.4f, .colour = 0xff9c28, .strength = 1.8f, .range_m = 3.2f, .lamp = Lamp::Night});
}

}  // namespace yard::models::props
