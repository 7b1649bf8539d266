#include "games/rc/view/shop/floor.h"

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/districts.h"
#include "games/rc/view/shop/flooring.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float mat_m = 4;
constexpr float ground_m = floor_top_m - 6 * floor_coat_m;
constexpr float under_mats_m = ground_m + 2 * floor_coat_m;

DecalPainter on_floor(Modeller& model, float height_m) { return {model, lying(0, height_m, 0), floor_coat_m}; }

/// Each tab fits the socket on the opposite side. It is 1 across.
Outline jigsaw_piece() {
    constexpr auto edge = std::to_array<Vec2>({{-0.5f, 0}, {-0.08f, 0}, {-0.15f, 0.14f}, {0.15f, 0.14f}, {0.08f, 0}});
    Outline piece;
    for (const float side : {1.0f, -1.0f}) {
        for (const Vec2 point : edge) piece.emplace_back(side * point.x, point.y - side / 2);
        for (const Vec2 point : edge) piece.emplace_back(point.y + side / 2, side * point.x);
    }
    return piece;
}

MeshHandle foam_mat() {
    constexpr int across = 5;
    constexpr std::array colours{red, yellow, blue, green, orange};
    const Outline piece = jigsaw_piece();
    Modeller model;
    DecalPainter paint = on_floor(model, under_mats_m);
    paint.finish = {.roughness = 0.9f, .mottle = 0.25f};
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 place = (Vec2(column, row) + 0.5f) * (mat_m / across) - mat_m / 2;
            const Colour colour = colours[(column + 2 * row) % across];
            DecalPainter tile = paint.inset(place.x, place.y, mat_m / across).shape(colour, piece).over();
            if ((column + row) % 3 == 0) tile.star(pastel(colour), 0.04f, 0.04f, 0.25f);
        }
    }
    return model.finish();
}

/// Slabs round the hatch.
void lay_concrete(std::vector<Node>& nodes) {
    constexpr Bounds room = Shop::stockroom;
    constexpr Bounds hole = Shop::hatch;
    const Flooring slabs = tiles(1, 0.94f);
    const auto pour = [&](Vec2 from, Vec2 to) {
        constexpr Material sealed{.colour = 0x848c88, .roughness = 0.6f, .mottle = 0.55f, .clear_coat = 0.5f};
        nodes.push_back(floor_of(slabs, sealed, from, to, ground_m));
    };
    pour(on_ground(room.min), {hole.min.x, room.max.z});
    pour({hole.max.x, room.min.z}, on_ground(room.max));
    pour({hole.min.x, room.min.z}, {hole.max.x, hole.min.z});
    pour({hole.min.x, hole.max.z}, {hole.max.x, room.max.z});
}

void add_bowling_lane(Modeller& model) {
    constexpr float length_m = 22;
    DecalPainter paint(model, lying(37, under_mats_m, 37.3f, 90), floor_coat_m);
    paint.finish = polished(white);
    paint.panel(navy, 0, 0, 3.8f, length_m + 0.6f).over();
    for (int board = -7; board <= 7; ++board) {
        paint.panel(board % 2 == 0 ? 0xf7d395 : 0xe9b873, board * 0.2f, 0, 0.2f, length_m);
    }
    paint.over().panel(red, 0, -9.5f, 3, 0.15f);
    for (int mark = -3; mark <= 3; ++mark) paint.chevron(red, mark * 0.4f, -4 - std::abs(mark) * 0.5f, 0.25f);
}

/// Rings of colour.
void add_rug(Modeller& model, float x, float z, int rings) {
    DecalPainter paint(model, lying(x, under_mats_m, z), floor_coat_m);
    paint.finish = {.roughness = 1, .mottle = 0.3f};
    for (int ring = 0; ring < rings; ++ring) paint.line(hue(ring), circle(0.25f + ring * 0.4f, 36), 0.4f, Ends::Joined);
}

void lay_mats(std::vector<Node>& nodes) {
    Districts mats({4, 3});
    add_bowling_lane(mats.at({37, 37}));
    // Each is x, z and a number of rings.
    for (const Vec3 rug : {Vec3(4, -20, 10), Vec3(12, -1, 13), Vec3(11, 23, 13)})
        add_rug(mats.at(rug), rug.x, rug.y, static_cast<int>(rug.z));
    paint_town({mats.at({-36, 20}), lying(-36, under_mats_m, 20), floor_coat_m}, {21, 17});
    mats.add_to(nodes, false);

    const MeshHandle foam = foam_mat();
    for (int column = 0; column < 11; ++column) {
        for (int row = 0; row < 3; ++row)
            nodes.push_back({.mesh = foam, .pose = {{column * mat_m - 40, 0, row * mat_m - 5}}, .casts_shadow = false});
    }
}

}  // namespace

void lay_floor(std::vector<Node>& nodes) {
    const Flooring chequered = tiles(0.4f, 0.62f);
    nodes.push_back(floor_of(chequered, polished(0x9c9c9c), {-50, -40}, {20, -10}, ground_m));
    nodes.push_back(floor_of(chequered, polished(0x8ca494), {20, 10}, {50, 40}, ground_m));
    nodes.push_back(floor_of(boards(), polished(0x94705a), {-50, -10}, {20, 40}, ground_m));
    lay_concrete(nodes);
    lay_mats(nodes);
}

}  // namespace yard::rc
