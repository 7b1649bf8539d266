#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/room_models.h"
#include "games/rc/venues/kitchen/room.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {
namespace {

constexpr float unit_m = 8;
constexpr float unit_depth_m = 11;
constexpr float plinth_m = 1.1f;
constexpr float slab_m = 0.6f;
/// The carcass is this far within its solid, which leaves room for doors.
constexpr float door_m = 0.3f;
constexpr float wall_cupboard_m = headroom_m + 0.5f;

// Fronts stand on their origin, in the plane of the worktop's edge.

/// A frame round a sunken panel.
void add_door(Modeller& model, const Material& paint, float x, float bottom, float width, float height) {
    constexpr float rail_m = 0.55f;
    model.block(shaded(paint, 0.86f), width, height, 0.2f, 0).at(x, bottom, -door_m);
    model.block(paint, rail_m, height, 0.3f, 0.07f).at((width - rail_m) / 2, 0, 0).and_mirror_x().at(x, bottom, -0.15f);
    model.block(paint, width - 2 * rail_m, rail_m, 0.3f, 0.07f).at(x, bottom, -0.15f).repeat(2, 0, height - rail_m, 0);
}

void add_door_pair(Modeller& model, const Material& paint, float bottom, float height, float knob) {
    for (const float x : {-1.95f, 1.95f}) add_door(model, paint, x, bottom, 3.8f, height);
    model.ball(brass, 0.27f, 8).at(0.4f, bottom + knob, 0.2f).and_mirror_x();
}

void add_plinth_lights(Modeller& model) {
    toys::add_button(model, lit(lamplight, 0.8f), 0.16f, 0.08f, 8).at(2, 0.6f, -door_m).and_mirror_x();
    model.light({{0, 0.9f, 0.9f}, lamplight, 1.3f, 6.5f});
}

MeshHandle cupboard_front() {
    Modeller model;
    add_door_pair(model, cabinet_paint, plinth_m, 7.1f, 5.8f);
    add_plinth_lights(model);
    return model.finish();
}

MeshHandle drawers_front() {
    Modeller model;
    for (int drawer = 0; drawer < 3; ++drawer) add_door(model, cabinet_paint, 0, plinth_m + drawer * 2.4f, 7.7f, 2.3f);
    model.block(brass, 2.4f, 0.28f, 0.4f, 0.12f).at(0, 2.1f, -0.05f).repeat(3, 0, 2.4f, 0);
    add_plinth_lights(model);
    return model.finish();
}

MeshHandle sink_front() {
    Modeller model;
    add_door_pair(model, cabinet_paint, plinth_m, 4.2f, 3.2f);
    add_plinth_lights(model);
    model.block(cabinet_paint, 1.8f, 7.1f, 0.3f, 0.07f).at(4.95f, plinth_m, -0.15f).and_mirror_x();
    model.block(china, 8, 3.45f, 0.5f, 0.2f).at(0, 5.5f, -0.15f);
    return model.finish();
}

MeshHandle washer_front() {
    Modeller model;
    model.block(china, 7.7f, 8.1f, 0.4f, 0.15f).at(0, 0.15f, -0.2f);
    toys::add_hoop(model, chrome, 2.4f, 0.55f, 24, 6).turn_x(90).at(0, 3.7f, 0);
    toys::add_egg(model, palette::glass, 2.3f, 2.3f, 0.3f, 16).at(0, 3.7f, 0);
    toys::add_button(model, chrome, 0.5f, 0.25f).at(0, 7.3f, 0);
    DecalPainter panel(model, upright(0, 7.3f, 0), 0.02f);
    panel.rounded_panel(mint, -2.3f, 0, 2.4f, 0.9f).finish = lit(0, 0.5f);
    panel.rounded_panel(0x6fd0ff, 2.3f, 0, 1.8f, 0.6f);
    return model.finish();
}

/// Buns are baking. The hob is flat, and only its back rings are on.
MeshHandle cooker_front() {
    constexpr Colour ember = 0xffa030;
    Modeller model;
    model.block(gloss(indigo), 11.7f, 8.1f, 0.4f, 0.15f).at(0, 0.2f, -0.2f);
    model.block(brass, 9.6f, 0.3f, 0.3f, 0.12f).at(0, 6.2f, 0.3f);
    toys::add_button(model, brass, 0.42f, 0.35f, 10).at(-4.5f, 7.4f, 0).repeat(6, 1.8f, 0, 0);
    DecalPainter oven(model, upright(0, 3.3f, 0), 0.02f);
    oven.rounded_panel(butter, 0, 0, 9.6f, 4.8f).over().finish = lit(0, 0.26f);
    oven.rounded_panel(ember, 0, 0, 9.2f, 4.4f).over().finish = lit(0, 0.06f);
    for (int bun = 0; bun < 4; ++bun) oven.shape(crust, arc({bun * 1.9f - 2.85f, -0.8f}, 0.8f, 0, 180, 6));
    oven.panel(cocoa, 0, -0.95f, 8.6f, 0.3f);
    model.light({{0, 3, 0.3f}, ember, 2.6f, 18, z_axis, 100});

    DecalPainter hob(model, lying(0, worktop_m - 0.009f, -5.5f), 0.005f);
    hob.finish = polished(0);
    hob.rounded_panel(0x22263c, 0, 0, 11.4f, 10.2f).over();
    for (const Vec2 ring : rectangle(6, 5.6f)) {
        hob.finish = lit(0, ring.y > 0 ? 0.6f : 0);
        for (const float radius : {1.3f, 2.2f})
            hob.inset(ring.x, ring.y, 1).line(ring.y > 0 ? ember : 0x8890a8, circle(radius, 20), 0.12f, Ends::Joined);
    }
    return model.finish();
}

/// These two stand on the wall, and the lamp under each lights the worktop.
MeshHandle wall_cupboard() {
    Modeller model;
    model.block(woodwork, unit_m, 8.5f, 4.6f, 0.1f).at(0, 0, -2.6f);
    add_door_pair(model, woodwork, 0.15f, 7.2f, 1.2f);
    model.block(lit(lamplight, 0.7f), 5, 0.15f, 0.5f).at(0, -0.15f, -1.5f);
    model.light({{0, -2.5f, 2}, 0xffdcb0, 1.5f, 13});
    return model.finish();
}

MeshHandle cooker_hood() {
    Modeller model;
    model.block(brass, 12, 0.7f, 7, 0.15f).at(0, 0, -1.4f);
    model.block(copper, 11.6f, 7.8f, 6.6f, 0.1f).taper(0.45f, 0.7f).at(0, 0.7f, -1.8f);
    model.light({{0, -2, 1.5f}, lamplight, 1.7f, 13});
    return model.finish();
}

/// Along x from the origin, on the wall.
Modeller splashback(int tiles) {
    Modeller model;
    for (int row = 0; row < 7; ++row) {
        const Material tile = gloss(row == 2 ? cornflower : 0xe4efe8);
        toys::add_sticker(model, tile, rectangle(1.9f, 0.98f))
            .at(1 + row % 2, worktop_m + 0.55f + row * 1.07f, -0.05f)
            .repeat(tiles - row % 2, 2, 0, 0);
    }
    model.block(matt(0x9aa8a8), tiles * 2.0f, 7.5f, 0.1f, 0).at(tiles, worktop_m, -0.14f);
    return model;
}

/// The slab is made of staves, which run its longer way.
void add_worktop(Modeller& model, const Bounds& space) {
    const Vec3 size = space.size();
    const Vec3 middle = space.centre();
    model.block(shaded(cabinet_paint, 0.55f), size.x - 2 * door_m, worktop_m - slab_m, size.z - 2 * door_m, 0)
        .at(middle.x, 0, middle.z);
    const bool runs_east = size.x > size.z;
    const int staves = static_cast<int>(std::min(size.x, size.z));
    for (int stave = 0; stave < staves; ++stave) {
        model
            .block(palette::weathered(oak.coloured(0x94745a), 0.16f, stave), std::max(size.x, size.z), slab_m, 1,
                   0.015f)
            .at(0, worktop_m - slab_m - 0.008f, stave + 0.5f - staves / 2.0f)
            .turn_y(runs_east ? 0 : 90)
            .at(middle.x, 0, middle.z);
    }
}

void add_washing_up(Modeller& model) {
    const Vec3 middle = sink.centre();
    const Outline rim = rectangle(sink.size().x, sink.size().z);
    model.block(shaded(cabinet_paint, 0.55f), 9, worktop_m - 1.2f, 10.3f, 0).at(middle.x, 0, -34.5f);
    model.sweep(china, rectangle(0.7f, 1.2f), rim, Ends::Joined).at(middle.x, worktop_m - 0.6f, middle.z);
    model.patch({.colour = 0x6fd0e0, .roughness = 0.15f, .shading = Shading::Water}, rim)
        .at(middle.x, sink.max.y, middle.z);
}

MeshHandle suds() {
    const Vec3 middle = sink.centre();
    Modeller model;
    for (int bubble = 0; const Vec2 place : circle(2.7f, 22)) {
        model.ball({.roughness = 0.15f, .glow = 0.04f}, 0.2f + bubble * 7 % 5 * 0.08f, 12)
            .at(middle.x + place.x * 1.15f, sink.max.y, middle.z + place.y * (1 - bubble % 3 * 0.1f));
        ++bubble;
    }
    return model.finish();
}

MeshHandle worktop_runs() {
    Modeller model;
    for (const Bounds& worktop : worktops) add_worktop(model, worktop);
    add_washing_up(model);
    model.place(splashback(16), -50, 0, -40);
    model.place(splashback(10), 0.6f, 0, -40);
    model.place(splashback(23), -50, 0, 6.5f, 90);
    for (const float x : {-2.7f, 2.7f}) {
        Modeller end_panel;
        add_door(end_panel, cabinet_paint, x, plinth_m, 5.2f, 7.1f);
        model.place(end_panel, 21, 0, -34.5f, 90);
    }
    return model.finish();
}

}  // namespace

void fit_units(std::vector<Node>& nodes) {
    const MeshHandle cupboard = cupboard_front();
    const MeshHandle drawers = drawers_front();
    const MeshHandle overhead = wall_cupboard();
    // Their shadows would fall on what they hang from.
    const auto hang = [&](const MeshHandle& mesh, const Pose& pose) {
        nodes.push_back({.mesh = mesh, .pose = pose, .casts_shadow = false, .coarseness = 2});
    };
    const auto fit = [&](const Pose& wall, float x, const MeshHandle& front, const MeshHandle& above) {
        if (front) hang(front, wall * Pose{{x, 0, unit_depth_m}});
        if (above) hang(above, wall * Pose{{x, wall_cupboard_m, 4.9f}});
    };
    const Pose north = upright(0, 0, -room_size.z / 2);
    fit(north, -43, nullptr, overhead);
    fit(north, -35, cupboard, overhead);
    fit(north, -27, drawers, overhead);
    fit(north, -19, cupboard, nullptr);
    fit(north, -9, sink_front(), nullptr);
    fit(north, 1, cupboard, nullptr);
    fit(north, 9, drawers, overhead);
    fit(north, 17, washer_front(), overhead);
    const Pose west = upright(-room_size.x / 2, 0, 0, 90);
    fit(west, -3, drawers, overhead);
    fit(west, 7, cooker_front(), cooker_hood());
    fit(west, 17, drawers, overhead);
    fit(west, 25, cupboard, overhead);

    nodes.push_back({.mesh = worktop_runs()});
    nodes.push_back({.mesh = suds(), .casts_shadow = false});
}

}  // namespace yard::rc::kitchen
