#include "games/rod/view/scenery/decoration.h"

#include "games/rod/sim/layout.h"
#include "games/rod/view/scenery/festoon.h"
#include "games/rod/view/scenery/ground.h"
#include "games/rod/view/scenery/junk.h"
#include "games/rod/view/scenery/plants.h"
#include "games/rod/view/scenery/skyline.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rod {
namespace {

using namespace junk;

/// Squares in the (x, z) plane, centred on the origin. `columns` is even.
Modeller chequers(int columns, int rows, float size) {
    Modeller model;
    for (int row = 0; row < rows; ++row) {
        for (const int column : {0, 1}) {
            model.block((row + column) % 2 == 0 ? palette::road_paint : old_rubber, size, 0.04f, size, 0)
                .at((column - (columns - 1) / 2.0f) * size, 0, (row - (rows - 1) / 2.0f) * size)
                .repeat(columns / 2, 2 * size, 0, 0);
        }
    }
    return model;
}

/// The gantry's legs rise out of the gate's two posts, and its banner clears the camera that follows the car.
void add_start(Nodes& nodes) {
    constexpr float banner_m = 6.1f;
    Modeller model;
    model.place(chequers(14, 3, 0.5f), 0, 0, 0);
    add_lattice(model, red_lead, 0.2f, 0.2f, banner_m + 0.7f, 10).at(gate_width_m / 2, 0, 0).and_mirror_x();
    model.place(chequers(26, 3, 0.35f), {{0, banner_m, -0.02f}, rotation_about(x_axis, pi / 2)});
    model.box(red_lead, 3.9f, 1.15f, 0.14f).at(0, banner_m, 0);
    models::add_lettering(model, palette::lit(0xf1e6cf, 0.45f, Lamp::Night), "START", 0.78f)
        .at(0, banner_m, 0.09f)
        .repeat_around_y(2);
    model.ball(bulb, 0.07f, 5).at(-4.2f, banner_m - 0.62f, 0).repeat(13, 0.7f, 0, 0);
    model.light(lamplight({0, banner_m - 1.5f, 0}, 1.1f, 9));
    const Gate& start = gates().front();
    nodes.push_back({.mesh = model.finish(), .pose = standing_at(start.place, heading_of(start.onward))});
}

void add_edge_stones(Nodes& nodes, Random& random) {
    Modeller model;
    model.cylinder(palette::rough(0xf2e7d0), 0.23f, 0.1f, 6)
        .taper(0.6f, 0.6f)
        .roughen(0.02f, 1)
        .scale(1, 1, 1.3f)
        .faceted();
    const MeshHandle stone = model.finish();
    for (const float side : {-1.0f, 1.0f}) {
        Vec2 last{0};
        for (const Vec2 place : offset(rounded(track(), track_width_m, 4), side * (track_width_m / 2 + 0.1f))) {
            if (glm::distance(place, last) < 1.5f) continue;
            last = place;
            nodes.push_back({.mesh = stone,
                             .pose = standing_at(place, random.between(0, 360)),
                             .scale = random.between(0.7f, 1.05f),
                             .casts_shadow = false});
        }
    }
}

MeshHandle pebbles(Random& random) {
    Modeller model;
    for (std::uint32_t index = 0; index < 4; ++index) {
        model
            .cylinder(palette::rough(index % 2 == 0 ? 0xb5865c : 0xd6bb92), 0.11f - 0.02f * index,
                      0.07f - 0.01f * index, 5)
            .taper(0.55f, 0.6f)
            .roughen(0.012f, index)
            .faceted()
            .at(0.2f * index, 0, 0)
            .turn_y(random.between(0, 360));
    }
    return model.finish();
}

MeshHandle litter() {
    Modeller model;
    add_sheet(model, any_paint, 0.7f, 1.1f).turn_x(90).at(0, 0.04f, 0);
    model.block(timber, 0.16f, 0.04f, 1.4f, 0).turn_z(4).turn_y(50).at(0.4f, 0.06f, 0.2f);
    model.cylinder(zinc, 0.2f, 0.06f, 8).taper(0.5f, 0.5f).at(-1, 0, -0.5f);
    return model.finish();
}

void add_litter(Nodes& nodes, Random& random) {
    const MeshHandle stones = pebbles(random);
    scatter(nodes, stones, {12, 4, 10}, random);
    scatter(nodes, stones, {190, 8, fence_radius_m, 1.3f, {}, 0.25f}, random);
    scatter(nodes, litter(), {60, 10, 50, 1, {}, 0.5f}, random);
}

MeshHandle fence_panel(Random& random) {
    Modeller model;
    add_sheet(model, any_paint, 1.1f, random.between(1.7f, 2.2f), 0.25f).at(-1, 0, 0);
    add_sheet(model, random.below(2) == 0 ? zinc : iron, 1.1f, random.between(1.6f, 2.1f), 0.25f)
        .turn_z(2)
        .at(0, -0.02f, 0.05f);
    model.block(timber, 0.3f, random.between(1.7f, 2), 0.04f, 0)
        .at(0.65f, 0, 0)
        .repeat(3, 0.34f, 0, 0)
        .roughen(0.02f, 1);
    model.block(timber, 0.15f, 2.3f, 0.15f, 0).at(-1.5f, 0, -0.08f);
    model.box(timber, 3.05f, 0.1f, 0.05f, 0).at(0, 1.3f, -0.07f);
    return model.finish();
}

void add_fence(Nodes& nodes, Random& random) {
    constexpr int panels = 120;
    const std::array meshes{fence_panel(random), fence_panel(random), fence_panel(random)};
    for (int panel = 0; panel < panels; ++panel) {
        const float bearing = panel * 360.0f / panels;
        nodes.push_back({.mesh = one_of(meshes, random),
                         .pose = standing_at(out_from_centre(fence_radius_m, bearing), bearing),
                         .tint = one_of(faded_paints, random),
                         .coarseness = 2});
    }
}

}  // namespace

std::vector<Node> build_decoration() {
    Nodes nodes;
    Random random(7);
    add_ground(nodes, random);
    add_start(nodes);
    add_edge_stones(nodes, random);
    add_litter(nodes, random);
    add_plants(nodes, random);
    add_festoons(nodes);
    add_fence(nodes, random);
    add_skyline(nodes, random);
    return nodes;
}

}  // namespace yard::rod
