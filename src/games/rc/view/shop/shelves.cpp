#include "games/rc/view/shop/shelves.h"

#include <cmath>

#include "games/rc/view/shop/merchandise.h"
#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using namespace paints;

/// Low, so that the lowest goods are in full view of a car.
constexpr float plinth_m = 0.1f;
constexpr float upright_m = 0.14f;
constexpr auto departments =
    std::to_array<std::string_view>({"GAMES", "PUZZLES", "WHEELS", "CUDDLES", "MUSIC", "SPACE", "STORIES"});

/// It glows a little, as if lit from under each board.
Material backing(Colour colour) { return {.colour = colour, .glow = 0.09f}; }

void add_plinth_and_top(Modeller& model, const Fixture& shelf, float stocked_m) {
    const Vec3 size = shelf.size;
    model.block(satin(shade(shelf.colour, 0.7f)), size.x, plinth_m, size.z, 0);
    model.block(gloss(shelf.colour), size.x, size.y - stocked_m, size.z, 0.04f).at(0, stocked_m, 0);
}

/// The sides of the end displays, beyond a stocked length.
void paint_cheeks(const DecalPainter& side, float stocked_m, int tiers, Colour colour) {
    const float height_m = tiers * shelf_row.y;
    for (const float end : {-0.5f, 0.5f}) {
        DecalPainter paint = side.inset(end * (stocked_m + shelf_row.z), 0, 1);
        paint.panel(colour, 0, height_m / 2, shelf_row.z, height_m).over();
        for (int tier = 0; tier < tiers; ++tier) paint.star(white, 0, (tier + 0.5f) * shelf_row.y, 0.36f);
    }
}

}  // namespace

Shelves::Shelves(std::vector<Node>& nodes) : nodes_(&nodes), rows_(rows_of_merchandise()) {}

float Shelves::stock(Modeller& carcass, const Fixture& shelf, const Side& side, int tiers, float scale) {
    if (tiers == 0) return 0;
    const int bays = std::max(1, static_cast<int>(std::ceil(side.width_m / (shelf_row.x * scale) - 0.05f)));
    const float bay_m = side.width_m / bays;
    const float tier_m = shelf_row.y * scale;
    for (int bay = 0; bay < bays; ++bay) {
        for (int tier = 0; tier < tiers; ++tier) {
            next_row_ += 1 + random_.below(3);
            const Pose place{{(bay + 0.5f) * bay_m - side.width_m / 2, tier * tier_m, -0.01f}};
            nodes_->push_back({.mesh = rows_[next_row_ % rows_.size()],
                               .pose = shelf.pose * side.surface * place,
                               .scale = (bay_m - 0.02f) / shelf_row.x,
                               .tint = any_hue(random_),
                               .casts_shadow = false,
                               .least_quality = tier > 0 && scale > 1 ? Quality::Medium : Quality::Low});
        }
    }
    const float depth_m = shelf_row.z * scale;
    const float reach_m = side.width_m - upright_m;
    carcass.plan(gloss(shelf.colour), rounded(rectangle(upright_m, depth_m), 0.03f, 1), tiers * tier_m)
        .at(reach_m / -2, 0, depth_m / -2)
        .repeat(bays + 1, reach_m / bays, 0, 0)
        .pose(side.surface);
    return tiers * tier_m;
}

Modeller Shelves::gondola(const Fixture& shelf) {
    constexpr float upper_scale = 1.5f;
    const Vec3 size = shelf.size;
    const float length_m = size.x - 2 * shelf_row.z;
    const int end_tiers = static_cast<int>((size.y - plinth_m) / shelf_row.y);
    const int upper_tiers = static_cast<int>((end_tiers - 1) / upper_scale);
    const float stocked_m = plinth_m + end_tiers * shelf_row.y;
    const Material back = backing(shelf.colour);
    Modeller model;
    add_plinth_and_top(model, shelf, stocked_m);
    model.block(back, length_m, plinth_m + shelf_row.y, size.z - 2 * shelf_row.z, 0);
    model.block(back, length_m, stocked_m, size.z - 2 * upper_scale * shelf_row.z, 0);
    model.block(back, 0.1f, stocked_m, size.z - 0.04f, 0).at(length_m / 2, 0, 0).and_mirror_x();
    for (bool is_end = false; const Side& side : sides_of(size)) {
        const auto above = [&](float height_m) { return side.surface * Pose{y_axis * height_m}; };
        DecalPainter fascia(model, above((stocked_m + size.y) / 2));
        fascia.finish.glow = 0.3f;
        for (float x = 0.5f - side.width_m / 2; x < side.width_m / 2; x += 1)
            fascia.disc(pastel(shelf.colour), x, 0, 0.11f, 6);
        if (is_end) {
            stock(model, shelf, {above(plinth_m), side.width_m}, end_tiers, 1);
        } else {
            paint_cheeks({model, above(plinth_m)}, length_m, end_tiers, shelf.colour);
            stock(model, shelf, {above(plinth_m), length_m}, 1, 1);
            stock(model, shelf, {above(plinth_m + shelf_row.y), length_m}, upper_tiers, upper_scale);
        }
        is_end = !is_end;
    }
    // Its top is a road.
    DecalPainter top(model, lying(0, size.y, 0), 0.004f);
    top.panel(pastel(shelf.colour), 0, 0, size.x - 0.5f, size.z - 0.5f).over().finish.glow = 0.3f;
    for (float x = 1 - size.x / 2; x < size.x / 2 - 0.5f; x += 1) top.panel(shelf.colour, x, 0, 0.5f, 0.12f);
    return model;
}

Modeller Shelves::wall_unit(const Fixture& shelf) {
    const Vec3 size = shelf.size;
    Modeller model;
    float stocked_m = plinth_m;
    for (const float scale : {1.0f, 2.0f}) {
        const float back_m = size.z - shelf_row.z * scale;
        const float height_m = stock(model, shelf, {upright(0, stocked_m, size.z / 2), size.x}, 2, scale);
        model.block(backing(shelf.colour), size.x - 0.02f, height_m, back_m, 0).at(0, stocked_m, (back_m - size.z) / 2);
        stocked_m += height_m;
    }
    add_plinth_and_top(model, shelf, stocked_m);
    for (const float end : {-1.0f, 1.0f}) {
        DecalPainter paint(model, upright(end * size.x / 2, 0, 0, end * 90));
        paint.panel(shelf.colour, 0, stocked_m / 2, size.z, stocked_m).over();
        for (int star = 0; star < 4; ++star) paint.star(white, 0, 1.1f + star * 2, 0.65f);
    }
    DecalPainter header(model, upright(0, (stocked_m + size.y) / 2, size.z / 2), 0.015f);
    header.finish.glow = 0.22f;
    const int signs = static_cast<int>(size.x / 8);
    for (int sign = 0; sign < signs; ++sign) {
        const float x = ((sign + 0.5f) / signs - 0.5f) * size.x;
        header.text(white, departments[next_department_++ % departments.size()], x, 0, 1.1f);
        header.star(yellow, x - 3.4f, 0, 0.45f).star(yellow, x + 3.4f, 0, 0.45f);
    }
    return model;
}

}  // namespace yard::rc
