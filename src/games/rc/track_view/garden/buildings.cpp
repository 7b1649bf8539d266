#include "games/rc/track_view/garden/buildings.h"

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/track_view/garden/parts.h"
#include "games/rc/venues/garden/grounds.h"

namespace yard::rc::garden {
namespace {

constexpr float eaves_m = 46;
constexpr Material slates = satin(0x6a5c88);

/// Eight courses of four bricks.
std::shared_ptr<const Texture> brickwork() {
    constexpr glm::ivec2 size(128, 64);
    auto texture = std::make_shared<Texture>(size);
    for (int texel = 0; texel < size.x * size.y; ++texel) {
        const int y = texel / size.x;
        const int x = (texel + y / 8 * 16) % size.x;
        const Colour brick = blend(0x985c54, 0xb88470, Random(x / 32 + y / 8 * 4).between(0, 1));
        const glm::u8vec3 colour(channels(x % 32 == 0 || y % 8 == 0 ? 0xb8b0a8 : brick) * 255.0f);
        texture->texels.push_back({colour.x, colour.y, colour.z, 255});
    }
    return texture;
}

/// Lit from within. It faces +Z, with the middle of its sill on the origin.
Modeller window(float width, float height, int columns, int rows) {
    Modeller model;
    model.block({.colour = 0x705038, .roughness = 0.2f, .glow = 0.2f, .shading = Shading::Window}, width, height, 0.1f,
                0);
    model.block(white_paint, 0.35f, height, 0.4f, 0.06f)
        .at(width / -2, 0, 0)
        .repeat(columns + 1, width / columns, 0, 0);
    model.box(white_paint, width, 0.3f, 0.36f, 0.06f).repeat(rows + 1, 0, height / rows, 0);
    model.box(white_paint, width + 1.6f, 0.8f, 0.7f, 0.12f).repeat(2, 0, height, 0);
    model.front(matt(0xe86a58), {{0, 0}, {0.1f, 0}, {0.06f, 0.35f}, {0.3f, 1}, {0, 1}}, 0.16f)
        .scale(width, height, 1)
        .at(width / -2, 0, 0)
        .and_mirror_x();
    return model;
}

/// Two slopes of overlapping courses over a ridge that runs along X, above the middle of the area.
void add_roof(Modeller& model, const Material& gable, const Bounds& walls, int courses) {
    constexpr float pitch = 0.7f;
    const Vec3 size = walls.size();
    const float run_m = (size.z / 2 + 1) / courses;
    const Pose top{at_height(on_ground(walls.centre()), walls.max.y)};
    model.side(gable, {{size.z / -2, 0.01f}, {size.z / 2, 0.01f}, {0, pitch * size.z / 2 + 1}}, size.x).pose(top);
    model.box(slates, size.x + 2, 0.4f, 1.35f * run_m, 0.1f)
        .turn_x(28)
        .at(0, 0.6f + pitch * run_m / 2, size.z / 2 + 1 - run_m / 2)
        .repeat(courses, 0, pitch * run_m, -run_m)
        .and_mirror_z()
        .pose(top);
}

/// Coiled on the wall, under its tap.
void add_hose(Modeller& model, Vec3 hub) {
    constexpr int steps_in_turn = 14;
    std::vector<Vec3> coil;
    for (int step = 0; step < 5 * steps_in_turn; ++step) {
        const Quat turn = rotation_about(z_axis, 2 * pi * step / steps_in_turn);
        coil.push_back(hub + turn * y_axis * (2.6f - 0.022f * step));
    }
    model.tube(gloss(0x48c060), coil, 0.16f, 5);
    model.tube(satin(0xffc94a), {hub + Vec3(0, 2.6f, 0), hub + Vec3(0, 3.6f, 0.2f), hub + Vec3(0, 3.8f, -0.2f)}, 0.22f,
               6);
    model.ball(satin(0xffc94a), 0.8f, 8).scale(1, 1, 0.3f).at(hub.x, hub.y, hub.z);
}

void add_house(std::vector<Node>& nodes) {
    constexpr float front_m = inside.min.z;
    constexpr Bounds house{{inside.min.x, 0, front_m - 44}, {house_end_m, eaves_m, front_m}};
    Modeller walls;
    walls.block(rough(0xffffff), house.size().x, eaves_m, house.size().z, 0).at(house.centre().x, 0, house.centre().z);
    nodes.push_back({.mesh = walls.finish(brickwork(), Vec3(4.5f, 0, 4.5f), y_axis * 6.0f)});

    Modeller model;
    model.place(window(14, 19, 4, 5), -40, deck.max.y + 0.4f, front_m);
    const Modeller casement = window(11, 11, 3, 3);
    for (const Vec2 at : {Vec2(-14, 10), Vec2(13, 10), Vec2(-40, 29), Vec2(-14, 29), Vec2(13, 29)}) {
        model.place(casement, at.x, at.y, front_m);
        for (const float side : {-8.6f, 8.6f})
            add_boards(model, teal_paint, {{4, 11.4f, 0.4f}, {{at.x + side, at.y + 5.5f, front_m}}});
    }
    add_hose(model, {-2.5f, 5.2f, front_m + 0.1f});
    model.light({{-40, 9, front_m + 4}, lamplight, 1.2f, 16});
    nodes.push_back({.mesh = model.finish(), .casts_shadow = false});

    Modeller roof;
    add_roof(roof, white_paint, house, 9);
    roof.block(clay, 8, 24, 6, 0.3f).at(10, eaves_m, front_m - 16);
    nodes.push_back({.mesh = roof.finish()});
}

void add_deck(std::vector<Node>& nodes) {
    constexpr int bays = 3;
    constexpr float board_m = 0.3f;
    constexpr Material cedar{.colour = 0xa87050, .roughness = 0.6f, .mottle = 0.4f};
    const Vec3 size = deck.size();
    const Vec3 centre = deck.centre();
    Modeller model;
    model.block(matt(0x40282c), size.x - 0.2f, size.y - 0.1f, size.z - 0.2f, 0).at(centre.x, 0, centre.z);
    for (int bay = 0; bay < bays; ++bay) {
        const float depth_m = size.z / bays;
        const Vec3 middle(centre.x, size.y - board_m / 2, deck.min.z + (bay + 0.5f) * depth_m);
        add_boards(model, cedar, {{size.x, board_m, depth_m}, {middle}});
    }
    // Screws, and a skirt of palings.
    model.patch(iron, circle(0.06f, 5))
        .at(deck.min.x + 1, size.y + 0.002f, deck.min.z + size.z / 24)
        .repeat(12, 0, 0, size.z / 12)
        .repeat(7, 6, 0, 0);
    model.block(white_paint, 0.7f, size.y - board_m, 0.16f, 0)
        .at(deck.min.x + 0.5f, 0, deck.max.z - 0.1f)
        .repeat(38, 1, 0, 0);
    model.block(white_paint, 0.16f, size.y - board_m, 0.7f, 0)
        .at(deck.max.x - 0.1f, 0, deck.min.z + 0.5f)
        .repeat(16, 0, 0, 1);
    for (const Solid& ramp : deck_ramps()) add_boards(model, timber, ramp);
    nodes.push_back({.mesh = model.finish()});
}

void add_shed(std::vector<Node>& nodes) {
    constexpr Material blue = rough(0x6890c8);
    const Vec3 size = shed.size();
    const Vec3 centre = shed.centre();
    Modeller model;
    model.block(matt(0x48588c), size.x - 0.3f, size.y, size.z - 0.3f, 0).at(centre.x, 0, centre.z);
    add_boards(model, blue, {{size.x, size.y, 0.3f}, {{centre.x, centre.y, shed.max.z - 0.15f}}});
    add_boards(model, blue, {{0.3f, size.y, size.z}, {{shed.min.x + 0.15f, centre.y, centre.z}}});
    model.block(white_paint, 0.8f, size.y, 0.8f, 0.1f).at(shed.min.x + 0.3f, 0, shed.max.z - 0.3f);
    add_boards(model, satin(0xffd060), {{6.5f, 13.6f, 0.2f}, {{centre.x - 1, 7, shed.max.z}}});
    model.box(iron, 3, 0.4f, 0.3f).at(centre.x - 2.8f, 3, shed.max.z).repeat(2, 0, 8, 0);
    model.ball(iron, 0.4f, 8).at(centre.x + 1.3f, 7, shed.max.z + 0.3f);
    model.place(window(6, 5, 2, 2), shed.min.x, 8, centre.z, -90);
    nodes.push_back({.mesh = model.finish()});
    Modeller roof;
    add_roof(roof, blue, shed, 4);
    nodes.push_back({.mesh = roof.finish()});
}

void add_greenhouse(std::vector<Node>& nodes) {
    constexpr Material pane{.colour = 0xc8f0e8, .roughness = 0.1f, .shading = Shading::Glass};
    constexpr float plinth_m = 1.6f;
    constexpr float ridge_m = 6;
    const Vec3 size = greenhouse.size();
    Modeller frame;
    Modeller glass;
    for (const Solid& wall : greenhouse_walls()) {
        const Vec3 at = wall.pose.position;
        const Vec3 run = wall.size.x > wall.size.z ? x_axis * wall.size.x : z_axis * wall.size.z;
        const int bays = static_cast<int>(glm::length(run) / 4);
        const Vec3 step = run / static_cast<float>(bays);
        frame.block(clay, wall.size.x, plinth_m, wall.size.z, 0.08f).at(at.x, 0, at.z);
        frame.block(white_paint, 0.56f, size.y, 0.56f, 0.08f)
            .at(at.x - run.x / 2, 0, at.z - run.z / 2)
            .repeat(bays + 1, step.x, 0, step.z);
        frame.box(white_paint, run.x + 0.52f, 0.35f, run.z + 0.52f, 0.06f)
            .at(at.x, plinth_m, at.z)
            .repeat(3, 0, 7.1f, 0);
        glass.block(pane, run.x + 0.05f, size.y - plinth_m, run.z + 0.05f, 0).at(at.x, plinth_m, at.z);
    }
    for (const float z : {-6.0f, 6.0f}) frame.light({greenhouse.centre() + Vec3(0, -2, z), lamplight, 1, 11});
    nodes.push_back({.mesh = frame.finish(), .coarseness = 2});
    nodes.push_back({.mesh = glass.finish(), .opacity = 0.1f, .casts_shadow = false});

    const Vec3 eaves = at_height(on_ground(greenhouse.centre()), size.y + 0.3f);
    Modeller rafters;
    rafters.tube(white_paint, {{size.x / 2, 0, 0}, {0, ridge_m, 0}}, 0.28f, 4)
        .and_mirror_x()
        .at(0, 0, size.z / -2)
        .repeat(7, 0, 0, size.z / 6);
    rafters.box(white_paint, size.x, 0.5f, 0.5f, 0.06f).at(0, 0, size.z / 2).and_mirror_z();
    rafters.box(white_paint, 0.6f, 0.6f, size.z + 1, 0.06f).at(0, ridge_m, 0);
    nodes.push_back(standing(rafters.finish(), eaves));
    Modeller roof;
    roof.front(pane, {{size.x / -2, 0}, {0, ridge_m}, {size.x / 2, 0}, {0, ridge_m - 0.1f}}, size.z);
    nodes.push_back({.mesh = roof.finish(), .pose = {eaves}, .opacity = 0.14f, .casts_shadow = false});
}

/// The low sun shines between its pickets.
void add_fence(std::vector<Node>& nodes) {
    constexpr int pickets = 6;
    constexpr float panel_m = 10.4f;
    constexpr float shoulder_m = fence_height_m - 0.7f;
    Modeller model;
    model
        .front(white_paint, {{-0.55f, 0}, {0.55f, 0}, {0.55f, shoulder_m}, {0, fence_height_m}, {-0.55f, shoulder_m}},
               0.25f, 0.05f)
        .at(0.6f, 0, -0.12f)
        .repeat(pickets, panel_m / pickets, 0, 0);
    model.box(white_paint, panel_m, 0.7f, 0.3f, 0).at(panel_m / 2, 2, -0.4f).repeat(2, 0, 3.4f, 0);
    const MeshHandle panel = model.finish();
    const std::array<Vec2, 5> corners{{{house_end_m, inside.min.z},
                                       {inside.max.x, inside.min.z},
                                       on_ground(inside.max),
                                       {inside.min.x, inside.max.z},
                                       on_ground(inside.min)}};
    for (std::size_t side = 0; side + 1 < corners.size(); ++side) {
        const Vec2 run = corners[side + 1] - corners[side];
        const float panels = std::round(glm::length(run) / panel_m);
        for (int index = 0; index < panels; ++index)
            nodes.push_back(standing(panel, at_height(corners[side] + run * (index / panels), 0), -90.0f * side));
    }
}

}  // namespace

void add_buildings(std::vector<Node>& nodes) {
    add_house(nodes);
    add_deck(nodes);
    add_shed(nodes);
    add_greenhouse(nodes);
    add_fence(nodes);
}

}  // namespace yard::rc::garden
