#include "engine/core/random.h"
#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/room_models.h"
#include "games/rc/venues/kitchen/room.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {
namespace {

/// The floor is copies of one square of this side.
constexpr float bay_m = 10;
constexpr int strips_in_bay = 8;
constexpr float strip_m = bay_m / strips_in_bay;
constexpr float joint_m = 0.035f;

void add_grout(Modeller& model, Colour colour) { model.patch(matt(colour), rectangle(bay_m, bay_m)).at(0, -0.02f, 0); }

MeshHandle tiled_bay() {
    Modeller model;
    add_grout(model, 0x55606c);
    for (int tile = 0; tile < strips_in_bay * strips_in_bay; ++tile) {
        const auto [row, column] = std::div(tile, strips_in_bay);
        Material glazed = polished((row + column) % 2 == 0 ? 0xb9b4a2 : 0x64889a);
        glazed.mottle = 0.25f;
        model.patch(palette::weathered(glazed, 0.06f, tile), rectangle(strip_m - joint_m, strip_m - joint_m))
            .at((column + 0.5f) * strip_m - bay_m / 2, 0, (row + 0.5f) * strip_m - bay_m / 2);
    }
    return model.finish();
}

/// Each board is cut once, and its two parts are of one colour, so it runs on into the next bay.
MeshHandle boarded_bay() {
    Modeller model;
    add_grout(model, 0x3c2618);
    Random random(2);
    for (int strip = 0; strip < strips_in_bay; ++strip) {
        Material board = palette::weathered(polished(0xb8875a), 0.16f, strip);
        board.mottle = 0.4f;
        const float x = (strip + 0.5f) * strip_m - bay_m / 2;
        const float cut_m = random.between(-4, 4);
        for (const float end : {-1.0f, 1.0f}) {
            const Vec2 from(x, cut_m + end * joint_m / 2);
            model.stripe(board, {from, {x, end * bay_m / 2}}, strip_m - joint_m);
            model.patch(iron, circle(0.035f, 6)).at(x - 0.35f, 0.002f, cut_m + end * 0.2f).repeat(2, 0.7f, 0, 0);
            for (int streak = 0; streak < 3; ++streak) {
                model.patch(shaded(board, 0.8f), circle(1, 4))
                    .scale(0.025f, 1, random.between(0.8f, 2.2f))
                    .at(x + random.between(-0.5f, 0.5f), 0.002f, end * random.between(0.5f, 2.7f));
            }
        }
    }
    return model.finish();
}

/// All low enough to drive over.
MeshHandle crumbs() {
    Modeller model;
    Random random(9);
    for (int bit = 0; bit < 16; ++bit) {
        const Material food = matt(std::array{crumb, crust, tangerine, crumb, pink}[bit % 5]);
        Shape& shape = bit < 4 ? toys::add_hoop(model, food, 0.06f, 0.05f, 9, 5)
                               : model.lathe(food, {{random.between(0.02f, 0.06f), -0.02f}, {0.01f, 0.01f}}, 4);
        shape.at(random.between(0.1f, 2.2f), 0.02f, 0).turn_y(random.between(0, 360));
    }
    return model.finish();
}

/// The cat has walked in the flour, and then to its bowl.
MeshHandle paw_prints() {
    Modeller model;
    for (int step = 0; const Vec2 place : s_bend({-36, -6}, {-10, 34}, 30)) {
        DecalPainter paint(model, lying(place.x + (step++ % 2) * 0.8f, 0, place.y, 30), 0.002f);
        paint.finish = baked(0);
        paint.disc(ivory, 0, 0, 0.2f, 8);
        for (const Vec2 toe : arc({0, 0}, 0.33f, 25, 155, 3)) paint.disc(ivory, toe.x, toe.y, 0.09f, 6);
    }
    return model.finish();
}

}  // namespace

void lay_floor(std::vector<Node>& nodes) {
    const MeshHandle tiles = tiled_bay();
    const MeshHandle boards = boarded_bay();
    const MeshHandle litter = crumbs();
    Random random(1);
    for (int column = 0; column * bay_m < room_size.x; ++column) {
        for (int row = 0; row * bay_m < room_size.z; ++row) {
            const Vec2 middle = (Vec2(column, row) + 0.5f) * bay_m - on_ground(room_size) / 2.0f;
            nodes.push_back({.mesh = middle.x < boards_from_m ? tiles : boards,
                             .pose = {at_height(middle, 0)},
                             .casts_shadow = false});
            for (int patch = 0; patch < 3; ++patch) {
                nodes.push_back({.mesh = litter,
                                 .pose = upright(middle.x + random.between(-4, 4), 0, middle.y + random.between(-4, 4),
                                                 random.between(0, 360)),
                                 .casts_shadow = false,
                                 .least_quality = Quality::Medium});
            }
        }
    }
    nodes.push_back({.mesh = paw_prints(), .casts_shadow = false});
}

}  // namespace yard::rc::kitchen
