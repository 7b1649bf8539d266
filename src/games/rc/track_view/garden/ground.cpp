#include "games/rc/track_view/garden/ground.h"

#include "engine/core/random.h"
#include "games/rc/track_view/garden/parts.h"
#include "games/rc/venues/garden/grounds.h"

namespace yard::rc::garden {
namespace {

constexpr float bedding_m = lawn_m / 2;

/// Striped by the mower, and wide enough to end in the haze.
MeshHandle mown_lawn() {
    constexpr int texels = 32;
    constexpr float two_stripes_m = 8;
    auto stripes = std::make_shared<Texture>(glm::ivec2(texels, 1));
    for (int texel = 0; texel < texels; ++texel) {
        const std::uint8_t brightness = texel < texels / 2 ? 255 : 226;
        stripes->texels.push_back({brightness, brightness, brightness, 255});
    }
    Modeller model;
    // Small quads near the cars, since the depth of a huge triangle is inexact.
    const Material grass = palette::grass.coloured(lawn_green);
    model.patch(grass, rectangle(20, 20)).at(-60, lawn_m, -60).repeat(7, 20, 0, 0).repeat(7, 0, 0, 20);
    model.patch(grass, {{-70, 70}, {70, 70}, {900, 900}, {-900, 900}}).at(0, lawn_m, 0).repeat_around_y(4);
    return model.finish(std::move(stripes), x_axis * two_stripes_m, z_axis);
}

/// Crumbs, in the lines that a rake leaves.
MeshHandle raked_soil() {
    constexpr int texels = 128;
    constexpr float tile_m = 4;
    auto crumbs = std::make_shared<Texture>(glm::ivec2(texels));
    Random random(1);
    for (int texel = 0; texel < texels * texels; ++texel) {
        const int row = texel / texels;
        const float line = portable::sin(pi * row / 8 + portable::sin(2 * pi * texel / texels + 0.147f * row));
        const auto brightness = static_cast<std::uint8_t>(random.between(185, 235) + 20 * line);
        crumbs->texels.push_back({brightness, brightness, brightness, 255});
    }
    Modeller model;
    add_ground(model, earth.coloured(0xa88060), vegetable_patch, bedding_m);
    return model.finish(std::move(crumbs), x_axis * tile_m, z_axis * tile_m);
}

/// In courses, each begun with a slab of its own length.
void pave(Modeller& model, const Bounds& area, Vec2 slab, std::array<Colour, 2> shades) {
    constexpr Vec3 joint{0.035f, 0, 0.035f};
    Random random(7);
    add_ground(model, rough(0x58603c), area, bedding_m);
    for (float z = area.min.z; z < area.max.z; z += slab.y) {
        for (float x = area.min.x - slab.x * random.between(0, 0.6f); x < area.max.x - 0.6f; x += slab.x) {
            const Material stone{
                .colour = blend(shades[0], shades[1], random.between(0, 1)), .roughness = 0.7f, .mottle = 0.55f};
            const Vec3 from = glm::max(Vec3(x, 0, z), area.min);
            const Vec3 to = glm::min(Vec3(x + slab.x, 0, z + slab.y), area.max);
            add_ground(model, stone, {from + joint, to - joint}, 0);
        }
    }
}

/// A board on edge, sunk until a car can cross it.
void edge_with_boards(Modeller& model, const Bounds& area) {
    model.stripe(timber, rectangle(area.size().x, area.size().z), 0.6f, Ends::Joined)
        .at(area.centre().x, 0, area.centre().z);
}

void dig_pond(Modeller& model) {
    Random random(2);
    for (const auto& [centre, radius_m] : pond) {
        model.patch(rough(0x8c7c70), circle(radius_m + 1, 28)).at(centre.x, bedding_m, centre.y);
        model.patch(water, circle(radius_m, 36)).at(centre.x, 0, centre.y);
        // Flat stones make its shore, but for where another pool joins it.
        for (const Vec2 out : circle(radius_m + 0.4f, static_cast<int>(5 * radius_m))) {
            const Vec2 at = centre + out;
            if (std::ranges::any_of(pond,
                                    [&](const Pool& pool) { return glm::distance(at, pool.centre) < pool.radius_m; }))
                continue;
            model.patch(rough(blend(0x9890a8, 0xd8c0a8, random.between(0, 1))), circle(0.64f, 7))
                .roughen(0.12f, random.below(99))
                .scale(1, 0, 1)
                .at(at.x, 0.002f, at.y);
        }
    }
}

}  // namespace

void lay_ground(std::vector<Node>& nodes) {
    Modeller model;
    constexpr std::array<Colour, 2> sandstone{0x9c8c94, 0xbca48c};
    pave(model, patios[0], {5, 4}, sandstone);
    pave(model, {{patios[0].max.x, 0, patios[1].min.z}, patios[1].max}, {5, 4}, sandstone);
    pave(model, {{patios[1].min.x, 0, patios[0].max.z}, {patios[0].max.x, 0, patios[1].max.z}}, {8, 4}, sandstone);
    pave(model, {greenhouse.min, greenhouse.max}, {2, 2}, {0x6c8c9c, 0xc8c0a8});

    add_ground(model, {.colour = 0xd8b880, .roughness = 1, .shading = Shading::Drifted}, sandpit, bedding_m);
    edge_with_boards(model, vegetable_patch);
    edge_with_boards(model, sandpit);
    dig_pond(model);
    nodes.push_back({.mesh = mown_lawn(), .casts_shadow = false});
    nodes.push_back({.mesh = raked_soil(), .casts_shadow = false});
    nodes.push_back({.mesh = model.finish(), .tint = 0xc49c68, .casts_shadow = false});
}

}  // namespace yard::rc::garden
