#include "games/pc/view/power/workbench.h"

#include "engine/core/random.h"
#include "games/pc/view/machine/artwork.h"
#include "games/pc/view/machine/common.h"

namespace yard::pc {
namespace {

constexpr float endless = 400;
constexpr float mat_thickness = 0.02f;
constexpr float wall_x = 2.8f;
constexpr Colour lamp_colour = 0xffc48a;
constexpr Material beech{.colour = 0xd2ad80, .tinted = true};

/// Staves of beech, glued side by side and end to end.
MeshHandle wooden_top() {
    constexpr Vec2 size{128, 128};
    constexpr int staves = 16;
    constexpr float stave = size.y / staves;
    machine::Artwork art(size, 0);
    Random random(3);
    for (int piece = 0; piece < 2 * staves; ++piece) {
        // The second of each pair lies over the middle of the first, so the picture repeats without a seam.
        const float start = piece % 2 * random.between(5, 60);
        const Vec2 corner(start, piece / 2 % staves * stave);
        const float length = piece % 2 == 0 ? size.x : 62;
        const Colour wood = blend(0xc29a6c, 0xdab98f, random.between(0, 1));
        art.fill(wood, corner, corner + Vec2(length, stave));
        for (int fibre = 0; fibre < 70; ++fibre) {
            const Vec2 from = corner + Vec2(random.between(0, length - 24), random.between(0, stave));
            art.fill(blend(wood, 0x96602f, random.between(0.05f, 0.3f)), from, from + Vec2(24, 0.34f));
        }
    }
    Modeller top;
    top.patch(beech.coloured(0xffffff), rectangle(endless, endless)).at(0, -mat_thickness, 0);
    return top.finish(art.texture(), z_axis * 16.0f, x_axis * 8.0f);
}

MeshHandle antistatic_mat() {
    const Outline edge = rounded(rectangle(7.5f, 6.5f), 0.35f, 5);
    machine::Artwork square({32, 32}, 0x7b93a6);
    square.fill(0x93aabb, {0, 0}, {32, 0.7f});
    square.fill(0x93aabb, {0, 0}, {0.7f, 32});
    Modeller mat;
    mat.plan(beech.coloured(0xffffff), edge, mat_thickness).at(-2, -mat_thickness, 0.2f);
    return mat.finish(square.texture(), x_axis * 0.5f, z_axis * 0.5f);
}

MeshHandle pegboard() {
    machine::Artwork tile({16, 16}, 0xd3d8d6);
    tile.line(0x858b8c, {8, 8}, {8, 8}, 2.8f);
    machine::PartModeller wall;
    wall.print_x(beech.coloured(0xffffff), 0, -mat_thickness, endless, -endless, endless);
    return wall.finish(tile.texture(), z_axis * 0.36f, y_axis * 0.36f);
}

/// All that is on the wall, about the middle of its foot.
MeshHandle wall_tools() {
    using namespace machine;
    PartModeller wall;
    wall.slab(beech, -0.14f, 0, -mat_thickness, 0.7f, -endless, endless, 0.02f);
    wall.slab(beech, -1.2f, 0, 6.2f, 6.4f, -9, 9, 0.03f);
    for (const float z : {-5.5f, 5.5f}) {
        wall.cylinder({.colour = lamp_colour, .glow = 0.6f}, 0.22f, 0.1f).at(-0.9f, 6.1f, z);
        wall.light(
            {.position = {-0.9f, 6.1f, z}, .colour = lamp_colour, .strength = 7, .range_m = 8, .cone_degrees = 58});
    }
    wall.slab(gunmetal, -0.4f, 0, 3.5f, 3.56f, -5.6f, -3.2f);
    Random random(5);
    for (int tool = 0; const Colour colour : {0xe2483c, 0xffc233, 0x2a7fd4, 0x2fae6b, 0xf5762a}) {
        const float z = -5.3f + 0.45f * tool;
        const float blade = 0.8f + 0.22f * tool;
        wall.cylinder(coated(colour, 0.5f), 0.13f, 0.95f, 10, 0.05f).at(-0.22f, 3.56f, z);
        wall.cylinder(nickel, 0.03f, blade, 6).at(-0.22f, 3.56f - blade, z);
        // A bin of small parts below, and a carton on the shelf above.
        wall.slab(coated(blend(colour, 0x808890, 0.3f), 0.2f), -0.6f, 0, 1.3f, 1.85f, -0.42f, 0.42f, 0.05f)
            .at(0, 0, -7.6f + 0.95f * tool);
        const float height = random.between(0.7f, 1.6f);
        const float left = -8 + 3.3f * tool++;
        wall.slab(beech.coloured(0xb8946a), -1.05f, 0, 6.4f, 6.4f + height, left, left + 1.9f, 0.02f);
        wall.print_x(beech.coloured(colour), -1.06f, 6.4f, 6.4f + height, left + 0.2f, left + 0.6f);
        wall.print_x(beech.coloured(0xffffff), -1.06f, 6.55f, 6.85f, left + 1, left + 1.7f);
    }
    for (const float z : {-7.2f, 9.4f}) {
        wall.hoop(z < 0 ? port_blue : rubber, 0.55f, 0.64f, 0, 0.09f, 24)
            .turn_z(90)
            .at(-0.03f, 4, z)
            .repeat(3, -0.09f, -0.05f, 0.04f);
        wall.stud(nickel, 0.03f, 0.4f, 0, 4.5f, z);
    }
    return wall.finish();
}

}  // namespace

Workbench::Workbench() : top_(wooden_top()), mat_(antistatic_mat()), wall_(pegboard()), tools_(wall_tools()) {}

void Workbench::add(std::vector<Node>& nodes, const Camera& camera, bool is_dark) const {
    const auto add = [&](const MeshHandle& mesh, float x, float opacity, Colour in_the_dark) {
        Node& node = nodes.emplace_back(mesh, Pose{x_axis * x});
        node.opacity = opacity;
        node.casts_shadow = mesh == tools_ && opacity == 1;
        node.viewers = viewers::view(0);
        // The lamps under the shelf are for the evening.
        node.brightness = is_dark ? opacity : 0;
        if (is_dark) node.tint = in_the_dark;
    };
    const Vec3 eye = camera.target + camera.offset;
    const float wall_opacity = std::clamp(wall_x - 1.5f - eye.x, 0.0f, 1.0f);
    add(mat_, 0, eye.y > 0 ? 1 : 0, 0x96949a);
    add(top_, 0, 1, 0x868b9c);
    add(wall_, wall_x, wall_opacity, 0x626a7c);
    add(tools_, wall_x, wall_opacity, 0x868b9c);
}

}  // namespace yard::pc
