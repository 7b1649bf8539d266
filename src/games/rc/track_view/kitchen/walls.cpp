#include "engine/core/random.h"
#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/room_models.h"
#include "games/rc/venues/kitchen/room.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {
namespace {

constexpr float wall_thickness_m = 1.2f;
/// The plaster is this far behind the solid wall, so that a car stops at the skirting.
constexpr float skirting_m = 0.2f;
constexpr float dado_m = 7.5f;
constexpr float lintel_m = 22.5f;
constexpr Material plaster = matt(0xf0d6a4);

/// In its wall's x, which runs to the right as seen from the room. Without a sill it is a pair of doors.
struct Window {
    float x;
    float width_m;
    float sill_m = 0;
};

void add_plaster(Modeller& wall, float left, float right, float bottom, float top) {
    const float width_m = right - left;
    const float middle = (left + right) / 2;
    wall.block(plaster, width_m, top - bottom, wall_thickness_m, 0)
        .at(middle, bottom, -skirting_m - wall_thickness_m / 2);
    const int boards = static_cast<int>(width_m / 1.2f);
    const float board_m = width_m / boards;
    const auto add_stripes = [&](const Material& material, float share, float from, float to) {
        toys::add_sticker(wall, material, rectangle(board_m * share, to - from))
            .at(left + board_m / 2, (from + to) / 2, 0.04f - skirting_m)
            .repeat(boards, board_m, 0, 0);
    };
    if (top > dado_m + 1) add_stripes(matt(0xf8e8c4), 0.45f, std::max(bottom, dado_m), top);
    if (bottom > 0) return;
    add_stripes(satin(0x6fb0a8), 0.93f, 0, dado_m);
    wall.block(woodwork, width_m, 1.3f, 2 * skirting_m, 0.12f).at(middle, 0, -skirting_m);
    wall.block(woodwork, width_m, 0.5f, 2 * skirting_m, 0.12f).at(middle, dado_m, -skirting_m);
}

void add_glazing(Modeller& wall, const Window& window) {
    constexpr float kick_board_m = 2.2f;
    const auto& [x, width_m, sill_m] = window;
    const float height_m = lintel_m - sill_m;
    const int rows = static_cast<int>(height_m / 4.5f);
    wall.block(woodwork, 1.1f, height_m, 0.9f, 0.15f).at(x - width_m / 2, sill_m, -0.45f).repeat(3, width_m / 2, 0, 0);
    wall.block(woodwork, 0.3f, height_m, 0.3f, 0.06f).at(x - width_m / 4, sill_m, -0.45f).repeat(2, width_m / 2, 0, 0);
    wall.block(woodwork, width_m, 0.3f, 0.28f, 0.06f).at(x, lintel_m, -0.45f).repeat(rows, 0, -height_m / rows, 0);
    wall.block(woodwork, width_m + 1.6f, 1, 1, 0.15f).at(x, lintel_m - 0.4f, -0.45f);
    wall.block(woodwork, width_m + 1, sill_m > 0 ? 0.6f : kick_board_m, 0.8f, 0.12f).at(x, sill_m, -0.45f);
    if (sill_m == 0)
        wall.block(brass, width_m / 2 - 2.4f, 1.2f, 0.1f)
            .at(x - width_m / 4, 0.5f, -0.06f)
            .repeat(2, width_m / 2, 0, 0);
}

/// What sways leans by its height above its origin, so this is modelled upside down.
MeshHandle curtain() {
    Outline pleats;
    for (int fold = 0; fold < 9; ++fold) pleats.emplace_back(fold * 0.45f - 1.8f, fold % 2 * 0.5f);
    Modeller model;
    for (int band = 0; band < 7; ++band) {
        const Material cloth{
            .colour = band % 3 == 2 ? ivory : butter, .glow = 0.08f, .shading = Shading::Foliage, .sway = 0.07f};
        model.sweep(cloth, rectangle(0.06f, 2), pleats).at(0, 1 + band * 2.0f, 0).crease_degrees = 85;
    }
    return model.finish();
}

/// Completes the wall, which may already have things on it, and stands it on the pose.
void add_wall(std::vector<Node>& nodes, Modeller wall, const Pose& foot, float length_m,
              std::initializer_list<Window> windows, const MeshHandle& drape) {
    float left = -length_m / 2 - wall_thickness_m;
    for (const Window& window : windows) {
        const float right = window.x + window.width_m / 2;
        add_plaster(wall, left, right - window.width_m, 0, room_size.y);
        add_plaster(wall, right - window.width_m, right, lintel_m, room_size.y);
        if (window.sill_m > 0) add_plaster(wall, right - window.width_m, right, 0, window.sill_m);
        add_glazing(wall, window);
        left = right;
        if (!drape) continue;
        wall.block(brass, window.width_m + 5, 0.25f, 0.25f, 0.08f).at(window.x, lintel_m + 1, 0.3f);
        for (const float x : {right - window.width_m, right})
            nodes.push_back({.mesh = drape,
                             .pose = foot * Pose{{x, lintel_m + 1, 0.3f}, rotation_about(z_axis, pi)},
                             .casts_shadow = false,
                             .coarseness = 2});
    }
    add_plaster(wall, left, length_m / 2 + wall_thickness_m, 0, room_size.y);
    nodes.push_back({.mesh = wall.finish(), .pose = foot});
}

void hang_picture(Modeller& wall, float x, Colour ground) {
    wall.block(oak, 6, 7.5f, 0.4f, 0.12f).at(x, 11, 0);
    DecalPainter paint(wall, upright(x, 14.75f, 0.2f), 0.03f);
    paint.panel(ivory, 0, 0, 5.2f, 6.7f).over().panel(ground, 0, 0, 4.2f, 5.7f).over();
    paint.disc(butter, 0, -0.6f, 1.5f, 16).disc(butter, 0, 0.8f, 0.95f).over().disc(leaf, 0.6f, 1.9f, 0.55f, 4);
}

void add_mouse_hole(Modeller& wall, float x) {
    const Outline arch = joined({{{0.55f, 0}}, arc({0, 0.55f}, 0.55f, 0, 180, 8), {{-0.55f, 0}}});
    DecalPainter paint(wall, upright(x, 0, 0), 0.01f);
    paint.shape(tomato, arch).over().disc(butter, 0.35f, 0.4f, 0.05f);
    paint.finish = lit(0, 0.6f);
    paint.disc(lamplight, 0, 0.72f, 0.2f).disc(lamplight, 1, 0.75f, 0.25f).disc(lamplight, -1, 0.75f, 0.25f);
    wall.light({{x, 0.7f, 0.6f}, lamplight, 1.2f, 3.5f});
}

Modeller north_hangings() {
    Modeller wall;
    toys::add_button(wall, gloss(teal), 3.4f, 0.5f, 24).at(33, 17, -skirting_m);
    DecalPainter clock(wall, upright(33, 17, 0.3f), 0.03f);
    clock.disc(ivory, 0, 0, 2.9f, 24).over().line(indigo, {{-0.9f, -1.2f}, {0, 0}, {-0.3f, -2.3f}}, 0.22f);
    for (const Vec2 hour : circle(2.5f, 12)) clock.disc(tomato, hour.x, hour.y, 0.16f, 6);
    add_mouse_hole(wall, 39.5f);
    return wall;
}

Modeller south_hangings() {
    Modeller wall;
    hang_picture(wall, 44, cornflower);
    add_mouse_hole(wall, -18);
    return wall;
}

/// The door to the rest of the house is shut.
Modeller west_hangings() {
    Modeller wall;
    wall.block(woodwork, 11.6f, 22.5f, 0.3f, 0.1f).at(-28, 0, -0.1f);
    wall.block(satin(cornflower), 10, 21.6f, 0.3f, 0.08f).at(-28, 0.15f, -0.05f);
    wall.block(satin(0x4c7cc4), 3.4f, 8.4f, 0.3f, 0.14f).at(-30.2f, 2, 0.04f).repeat(2, 4.4f, 0, 0).repeat(2, 0, 10, 0);
    wall.ball(brass, 0.5f, 10).at(-24, 11, 0.5f);
    wall.block(lit(lamplight, 0.7f), 10, 0.15f, 0.2f, 0).at(-28, 0, 0);
    return wall;
}

/// It has a roof light over the dining table, through which the sun reaches the middle of the floor.
MeshHandle ceiling() {
    // Dark and glowing, since a pale ceiling would show the floor's pattern in the light that it bounces.
    constexpr Material whitewash{.colour = 0x544c4a, .glow = 0.7f};
    constexpr auto slabs = std::to_array<Vec4>({{-14, 0, 76, 84}, {49, 0, 6, 84}, {35, -15, 22, 54}, {35, 38, 22, 8}});
    Modeller model;
    for (const Vec4 slab : slabs) model.block(whitewash, slab.z, 0.6f, slab.w, 0).at(slab.x, 0, slab.y);
    model.block(woodwork, 0.5f, 0.5f, 22, 0).at(24, -0.05f, 23).repeat(5, 5.5f, 0, 0);
    model.block(woodwork, 22, 0.5f, 0.5f, 0).at(35, -0.04f, 12).repeat(3, 0, 0, 11);
    model.block(oak, 1.4f, 1.3f, room_size.z, 0.15f).at(-33, -1.3f, 0).repeat(5, 14, 0, 0);
    return model.finish();
}

/// It is seen against the sun, so it glows a little.
void plant_garden(std::vector<Node>& nodes) {
    Modeller lawn;
    lawn.patch({.colour = 0x7fa854, .roughness = 1, .mottle = 0.5f}, circle(240, 12)).at(0, -0.6f, 0);
    nodes.push_back({.mesh = lawn.finish(), .casts_shadow = false});
    Modeller tree;
    Random random(12);
    for (int clump = 0; clump < 7; ++clump) {
        tree.ball({.colour = blend(0x6c9c6c, 0xc4cc7c, clump / 6.0f), .glow = 0.14f, .sway = 0.05f}, 7 - clump * 0.4f,
                  8)
            .roughen(0.6f, clump)
            .at(6 - clump * 0.6f, 3 + clump * 2.2f, 0)
            .turn_y(clump * 137.5f);
    }
    const MeshHandle shrub = tree.finish();
    for (const Vec2 place : arc({0, 0}, 1, -130, 135, 20)) {
        nodes.push_back({.mesh = shrub,
                         .pose = upright(place.x * 105, 0, place.y * 92, random.between(0, 360)),
                         .scale = random.between(0.7f, 1.4f),
                         .casts_shadow = false,
                         .coarseness = 5});
    }
}

}  // namespace

void raise_walls(std::vector<Node>& nodes) {
    constexpr Vec3 half = room_size / 2.0f;
    const MeshHandle drape = curtain();
    add_wall(nodes, north_hangings(), upright(0, 0, -half.z), room_size.x, {{-9, 18, 10.5f}}, nullptr);
    add_wall(nodes, {}, upright(half.x, 0, 0, -90), room_size.z, {{-24, 18}, {0, 18}, {24, 18}}, drape);
    add_wall(nodes, south_hangings(), upright(0, 0, half.z, 180), room_size.x, {{-28, 22, 8}, {0, 22, 8}}, drape);
    add_wall(nodes, west_hangings(), upright(-half.x, 0, 0, 90), room_size.z, {}, nullptr);
    nodes.push_back({.mesh = ceiling(), .pose = {y_axis * room_size.y}});
    plant_garden(nodes);
}

}  // namespace yard::rc::kitchen
