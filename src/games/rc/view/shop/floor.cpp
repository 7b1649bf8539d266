#include "games/rc/view/shop/floor.h"

#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr float floor_bay_m = 10;
constexpr float mat_m = 4;
constexpr float ground_m = floor_top_m - 6 * floor_coat_m;
constexpr float under_mats_m = ground_m + 2 * floor_coat_m;

DecalPainter on_floor(Modeller& model, float height_m) { return {model, lying(0, height_m, 0), floor_coat_m}; }

MeshHandle tiles() {
    constexpr int across = 24;
    Modeller model;
    DecalPainter paint = on_floor(model, ground_m);
    paint.finish = {.roughness = 0.32f};
    paint.panel(0xfff8e8, 0, 0, floor_bay_m, floor_bay_m).over().finish.tinted = true;
    paint.chequer(0xffffff, 0, 0, across, across, floor_bay_m / across);
    return model.finish();
}

MeshHandle boards() {
    constexpr int across = 50;
    constexpr float width_m = floor_bay_m / across;
    constexpr float joint_m = 0.006f;
    constexpr Colour honey = 0xe3a257;
    Modeller model;
    Random random(3);
    DecalPainter paint = on_floor(model, ground_m);
    paint.panel(shade(honey, 0.68f), 0, 0, floor_bay_m, floor_bay_m).over().finish = {.roughness = 0.4f,
                                                                                      .mottle = 0.2f};
    for (int row = 0; row < across; ++row) {
        for (float from = 0; from < floor_bay_m;) {
            const float to = std::min(from + random.between(0.9f, 2.4f), floor_bay_m);
            paint.panel(shade(honey, random.between(0.87f, 1.07f)), (from + to - floor_bay_m) / 2,
                        (row + 0.5f) * width_m - floor_bay_m / 2, to - from - joint_m, width_m - joint_m);
            from = to;
        }
    }
    return model.finish();
}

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

/// Slabs with open joints, leaving out the hatch.
void add_concrete(Modeller& model) {
    constexpr Bounds room = Shop::stockroom;
    constexpr Bounds hole = Shop::hatch;
    Random random(5);
    const auto pour = [&](Colour colour, Vec2 from, Vec2 to, int coat) {
        model.patch({.colour = colour, .roughness = 0.6f, .mottle = 0.55f}, {from, {to.x, from.y}, to, {from.x, to.y}})
            .at(0, ground_m + coat * floor_coat_m, 0);
    };
    for (float z = room.min.z; z < room.max.z; z += 1) {
        const bool is_cut = z >= hole.min.z && z < hole.max.z;
        pour(slate, {room.min.x, z}, {is_cut ? hole.min.x : room.max.x, z + 1}, 1);
        if (is_cut) pour(slate, {hole.max.x, z}, {room.max.x, z + 1}, 1);
        for (float x = room.min.x; x < room.max.x; x += 1) {
            if (is_cut && x >= hole.min.x && x < hole.max.x) continue;
            pour(shade(0xa9bccb, random.between(0.92f, 1.05f)), {x, z}, {x + 0.985f, z + 0.985f}, 2);
        }
    }
}

void add_bowling_lane(Modeller& model) {
    constexpr float length_m = 22;
    DecalPainter paint(model, lying(37, under_mats_m, 37.3f, 90), floor_coat_m);
    paint.finish.roughness = 0.25f;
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

MeshHandle one_offs() {
    Modeller model;
    add_concrete(model);
    add_bowling_lane(model);
    add_rug(model, 4, -20, 10);
    add_rug(model, 12, -1, 13);
    add_rug(model, 11, 23, 13);
    paint_town({model, lying(-36, under_mats_m, 20), floor_coat_m}, {21, 17});
    return model.finish();
}

void cover(std::vector<Node>& nodes, const MeshHandle& mesh, float step_m, Vec2 from, Vec2 to, Colour tint = white) {
    for (float x = from.x + step_m / 2; x < to.x; x += step_m) {
        for (float z = from.y + step_m / 2; z < to.y; z += step_m) {
            nodes.push_back({.mesh = mesh, .pose = {{x, 0, z}}, .tint = tint, .casts_shadow = false});
        }
    }
}

}  // namespace

void lay_floor(std::vector<Node>& nodes) {
    const MeshHandle tiled = tiles();
    cover(nodes, tiled, floor_bay_m, {-50, -40}, {20, -10}, 0x6cc8e8);
    cover(nodes, tiled, floor_bay_m, {20, 10}, {50, 40}, 0x5fd3a4);
    cover(nodes, boards(), floor_bay_m, {-50, -10}, {20, 40});
    cover(nodes, foam_mat(), mat_m, {-42, -7}, {2, 5});
    nodes.push_back({.mesh = one_offs(), .casts_shadow = false});
}

}  // namespace yard::rc
