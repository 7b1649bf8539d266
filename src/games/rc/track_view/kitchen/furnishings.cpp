#include "engine/core/random.h"
#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/models.h"
#include "games/rc/venues/kitchen/furniture.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {
namespace {

constexpr std::array crockery_colours{cornflower, butter, tomato, leaf, pink, tangerine};

Shape& add_turned_leg(Modeller& model, const Material& material, float radius, float height) {
    return model
        .lathe(material,
               {{0.8f, 0},
                {1, 0.03f},
                {1, 0.07f},
                {0.72f, 0.1f},
                {1.1f, 0.55f},
                {0.75f, 0.66f},
                {1.15f, 0.7f},
                {0.8f, 0.75f},
                {1.1f, 0.79f},
                {1.1f, 1}},
               8)
        .scale(radius, height, radius);
}

/// Fruit, jars, cartons and cheese, side by side along x.
void stock_shelf(Modeller& model, Random& random, int count, Vec3 first) {
    for (int place = 0; place < count; ++place) {
        const Material packet = gloss(crockery_colours[random.below(crockery_colours.size())]);
        const Vec3 foot = first + x_axis * (place * 1.85f);
        const float height_m = random.between(1.4f, 3);
        const std::uint32_t sort = random.below(4);
        if (sort == 0) {
            model.ball(gloss(std::array{tomato, leaf, tangerine}[place % 3]), 0.8f, 10)
                .scale(1, 0.85f, 1)
                .at(foot.x, foot.y + 0.68f, foot.z);
            model.lathe(satin(0x2f7d4a), {{0.4f, 0}, {0.03f, 0.3f}}, 5).at(foot.x, foot.y + 1.28f, foot.z);
            continue;
        }
        if (sort == 3) {
            model.plan(baked(butter), {{-0.8f, -0.8f}, {0.8f, -0.8f}, {0, 0.9f}}, 1, 0.06f).at(foot.x, foot.y, foot.z);
            continue;
        }
        const int sides = sort == 1 ? 10 : 4;
        model.cylinder(packet, 0.8f, height_m, sides, 0.15f).at(foot.x, foot.y, foot.z);
        model.cylinder(china, 0.82f, height_m / 3, sides).at(foot.x, foot.y + height_m / 3, foot.z);
        model.cylinder(china, 0.45f, 0.35f, 8).at(foot.x, foot.y + height_m, foot.z);
    }
}

/// It is built about its middle, with its shelves toward +Z.
Modeller fridge_door(Random& random) {
    Modeller door;
    door.front(gloss(mint), rounded(rectangle(11, 18), 1.2f, 4), 1, 0.35f).at(0, 11, -0.6f);
    door.block(china, 10, 17, 0.2f, 0.08f).at(0, 2.5f, 0);
    door.block(china, 9.6f, 1, 1.2f, 0.15f).at(0, 2.6f, 0.55f).repeat(4, 0, 4.2f, 0);
    Modeller stock;
    for (int shelf = 0; shelf < 4; ++shelf) stock_shelf(stock, random, 7, {-5.55f, 4.7f + shelf * 6, 0.8f});
    door.place(stock, {}, 0.7f);
    door.block(chrome, 0.5f, 6, 0.5f, 0.2f).at(4.2f, 9, -1.3f);
    DecalPainter note(door, upright(-1, 9, -1.1f, 180), 0.02f);
    note.panel(ivory, 0, 0, 5, 6).over().disc(tangerine, 1.3f, 1.6f, 0.8f).rounded_panel(tomato, 0, -1.2f, 3.6f, 1.3f);
    note.over().disc(indigo, -1, -1.9f, 0.5f).disc(indigo, 1, -1.9f, 0.5f).disc(teal, 0, 3, 0.4f);
    note.text(cornflower, "VROOM", 0, 5, 1.2f);
    return door;
}

/// It is darker for each of the two stripes that cross it. Those beyond the table's edge hang down.
void add_gingham_square(Modeller& model, int row, int column) {
    constexpr std::array threads{0xb8c4d8U, 0x7c9cd0U, 0x5078bcU};
    const bool is_side = column < 0 || column == 18;
    const bool is_end = row < 0 || row == 30;
    if (is_side && is_end) return;
    Shape& square = model.patch(matt(threads[(row + 2) % 2 + (column + 2) % 2]), rectangle(1, 1));
    if (is_side) square.turn_z(column < 0 ? 90 : -90);
    if (is_end) square.turn_x(row < 0 ? -90 : 90);
    square.at(std::clamp(column - 8.5f, -9.0f, 9.0f), table_height_m - (is_side || is_end ? 0.5f : 0),
              std::clamp(row - 14.5f, -15.0f, 15.0f));
}

}  // namespace

void build_chair(Modeller& model) {
    add_turned_leg(model, glaze, 0.29f, 4).at(2.7f, 0, 2.7f).and_mirror_x().and_mirror_z();
    model.plan(oak, rounded(rectangle(6.4f, 6.4f), 0.8f, 3), 0.5f, 0.12f).at(0, 4, 0);
    add_turned_leg(model, glaze, 0.27f, 5).at(-2.6f, 4.5f, -2.7f).repeat(6, 1.04f, 0, 0);
    model.front(glaze, rounded(rectangle(6.2f, 1.4f), 0.6f, 3), 0.6f, 0.12f).at(0, 9.8f, -2.7f);
}

void build_rug(Modeller& model) {
    constexpr std::array wools{indigo, cornflower, crumb, teal, crumb, cornflower};
    for (int band = 0; band < 18; ++band) {
        DecalPainter paint(model, lying(0, spill_depth_m - 0.003f, band - 8.5f), 0.003f);
        paint.finish = baked(0);
        paint.panel(wools[std::min(band, 17 - band) % wools.size()], 0, 0, 12, 1).over();
        for (int motif = 0; motif < 12 && band % 2 == 1; ++motif) paint.disc(butter, motif - 5.5f, 0, 0.36f, 4);
    }
    model.block(matt(ivory), 0.09f, 0.02f, 0.7f, 0).at(-5.9f, 0, 9.3f).repeat(48, 0.25f, 0, 0).and_mirror_z();
}

void build_fridge(Modeller& model) {
    constexpr Colour chill = 0xbfe6ff;
    const Material shell = gloss(mint);
    model.block(shell, 0.9f, 20, 11, 0.35f).at(5.55f, 0, 0).and_mirror_x();
    model.block(shell, 11, 2.4f, 10.9f, 0.3f).repeat(2, 0, 17.6f, 0);
    model.block(iron, 9, 0.2f, 0.1f).at(0, 0.5f, 5.45f).repeat(4, 0, 0.4f, 0);
    model.block(lit(chill, 0.28f), 10.3f, 16, 8, 0).at(0, 2, -1.4f);
    model.block(lit(chill, 0.1f), 10.3f, 0.25f, 2.8f, 0.06f).at(0, 2.4f, 4).repeat(4, 0, 3.8f, 0);
    Random random(8);
    for (int shelf = 0; shelf < 4; ++shelf) stock_shelf(model, random, 5, {-3.7f, 2.65f + shelf * 3.8f, 4.4f});
    model.place(fridge_door(random), -5.7f, 0, 11, 90);
    model.light({{1, 7, 10}, chill, 1.4f, 24});
}

void build_table(Modeller& model) {
    add_turned_leg(model, oak, 0.68f, 6.5f).at(7.5f, 0, 13.5f).and_mirror_x().and_mirror_z();
    model.block(oak, 17.8f, 0.9f, 29.8f, 0.1f).at(0, table_height_m - 1, 0);
    for (int row = -1; row <= 30; ++row) {
        for (int column = -1; column <= 18; ++column) add_gingham_square(model, row, column);
    }
    model.light({{0, 3.5f, 0}, lamplight, 0.5f, 16});
}

void build_dresser(Modeller& model) {
    const Material paint = satin(0xf0b8a0);
    add_turned_leg(model, paint, 0.5f, 2).at(9, 0, 2.7f).and_mirror_x().and_mirror_z();
    model.block(paint, 19.6f, 6.5f, 6.6f, 0.15f).at(0, 2, 0);
    model.block(oak, 20, 0.5f, 7, 0.15f).at(0, 8.5f, 0);
    model.block(shaded(paint, 0.85f), 5.8f, 1.7f, 0.3f, 0.12f)
        .at(-6.3f, 2.4f, 3.35f)
        .repeat(3, 6.3f, 0, 0)
        .repeat(3, 0, 2, 0);
    model.ball(brass, 0.26f, 6).at(-6.3f, 3.25f, 3.6f).repeat(3, 6.3f, 0, 0).repeat(3, 0, 2, 0);
    model.block(shaded(paint, 0.7f), 19, 13, 0.6f).at(0, 9, -3.2f);
    model.block(paint, 0.5f, 13, 2.6f, 0.1f).at(9.25f, 9, -2.2f).and_mirror_x();
    model.block(paint, 19.4f, 0.45f, 2.7f, 0.1f).at(0, 13, -2.2f).repeat(3, 0, 4.3f, 0);
    for (int plate = 0; plate < 10; ++plate) {
        const auto [shelf, place] = std::div(plate, 5);
        const Pose pose{{place * 3.5f - 7, 15.05f + shelf * 4.3f, -2.2f}, rotation_about(x_axis, -0.15f)};
        toys::add_button(model, gloss(crockery_colours[plate % crockery_colours.size()]), 1.6f, 0.15f, 16).pose(pose);
        toys::add_button(model, china, 1.1f, 0.2f, 14).pose(pose);
    }
}

void build_radiator(Modeller& model) {
    model.block(woodwork, 0.6f, 5, 1, 0.25f).at(-6.6f, 1.6f, 0).repeat(16, 0.88f, 0, 0);
    model.block(woodwork, 14, 0.4f, 0.4f, 0.1f).at(0, 2, 0).repeat(2, 0, 3.8f, 0);
    model.cylinder(copper, 0.15f, 2.3f, 8).at(7.3f, 0, 0).and_mirror_x();
    model.cylinder(brass, 0.32f, 0.8f, 8, 0.1f).at(7.3f, 2, 0).and_mirror_x();
}

void build_bin(Modeller& model) {
    model.cylinder(iron, 2.55f, 0.5f, 20, 0.1f);
    model.cylinder(glaze, 2.45f, 6.4f, 20);
    model.lathe(chrome, {{2.55f, 6.3f}, {2.55f, 6.7f}, {2, 7.25f}, {0.8f, 7.5f}}, 20);
    model.block(chrome, 1.4f, 0.15f, 0.8f, 0.05f).at(0, 0.45f, 2.6f);
}

void build_plant(Modeller& model) {
    model.lathe(
        baked(0xcf7048),
        {{2.2f, 0}, {2.3f, 0.4f}, {1.85f, 0.4f}, {2.2f, 3.6f}, {2.4f, 3.6f}, {2.4f, 4.5f}, {2.1f, 4.5f}, {2.1f, 4}},
        16);
    model.cylinder(baked(cocoa), 2.1f, 0.2f).at(0, 4, 0);
    Random random(7);
    for (int frond = 0; frond < 14; ++frond) {
        const Material green{.colour = blend(0x2f7d4a, 0x8cc850, random.between(0, 1)),
                             .roughness = 0.5f,
                             .shading = Shading::Foliage,
                             .sway = 0.05f};
        const Vec3 tip(0, 12 - frond * 0.35f, 0.5f + frond * 0.08f);
        model.tube(green, {y_axis * 4.0f, tip * Vec3(1, 0.8f, 0.4f), tip}, 0.07f, 3).turn_y(frond * 137.5f);
        toys::add_egg(model, green, 0.85f, 0.07f, 1.4f, 8)
            .at(0, 0, 1.2f)
            .turn_x(frond * 5.5f - 55)
            .at(0, tip.y, tip.z)
            .turn_y(frond * 137.5f);
    }
}

void build_boot(Modeller& model) {
    const Material rubber = gloss(0xffc928);
    model.plan(iron, rounded(rectangle(1.7f, 4), 0.8f, 3), 0.3f, 0.06f);
    toys::add_egg(model, rubber, 0.8f, 0.8f, 1.8f).at(0, 0.6f, 0.2f);
    model.lathe(rubber, {{0.85f, 0.3f}, {0.78f, 2}, {1, 5.5f}, {0.88f, 5.5f}, {0.8f, 4.5f}}, 12).at(0, 0, -1);
    model.cylinder(gloss(indigo), 1.01f, 0.3f).at(0, 4.9f, -1);
}

}  // namespace yard::rc::kitchen
