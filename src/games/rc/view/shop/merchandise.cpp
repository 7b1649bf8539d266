#include "games/rc/view/shop/merchandise.h"

#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

// There are hundreds of rows, so an article has only what is seen from the front. Each stands on its origin.

/// Dark enough to show any picture.
constexpr std::array backgrounds{navy, teal, purple};

void add_boxed_game(Modeller& model, const Material& main, std::size_t index) {
    model.plan(main, rounded(rectangle(0.86f, 0.6f), 0.04f, 1), 1.1f);
    DecalPainter paint(model, upright(0, 0, 0.3f));
    paint.panel(backgrounds[index % 3], 0, 0.43f, 0.72f, 0.7f)
        .text(white, picture_title(index), 0, 0.93f, 0.22f)
        .over();
    paint_picture(paint.inset(0, 0.43f, 0.31f), index);
}

void add_other_game(Modeller& model, const Material& main, std::size_t index) {
    add_boxed_game(model, main, index + 3);
}

void add_puzzles(Modeller& model, const Material& main, std::size_t index) {
    for (std::size_t level = 0; level < 3; ++level) {
        const Vec3 place(level == 1 ? 0.04f : -0.02f, level * 0.35f, 0);
        model.plan(level == 1 ? satin(hue(index * 3 + 2)) : main, rounded(rectangle(1.28f, 0.7f), 0.04f, 1), 0.34f)
            .pose({place});
        DecalPainter(model, upright(place.x, place.y + 0.17f, 0.35f))
            .panel(white, 0.16f, 0, 0.75f, 0.13f)
            .star(cream, -0.42f, 0, 0.14f);
    }
}

void add_plush(Modeller& model, const Material& main, std::size_t /*index*/) {
    Material fur = main;
    fur.roughness = 1;
    model.lathe(fur, {{0.26f, 0}, {0.36f, 0.22f}, {0.18f, 0.56f}, {0.31f, 0.72f}, {0.27f, 0.92f}, {0, 1.04f}}, 8)
        .crease_degrees = 80;
    model.ball(fur, 0.13f, 5).at(0.25f, 0.98f, 0).and_mirror_x().crease_degrees = 90;
    model.ball(fur, 0.16f, 5).at(0.27f, 0.14f, 0.24f).and_mirror_x().crease_degrees = 90;
    DecalPainter(model, upright(0, 0.76f, 0.305f))
        .disc(cream, 0, -0.04f, 0.11f, 8)
        .shape(red, {{0, -0.22f}, {-0.16f, -0.14f}, {-0.16f, -0.3f}, {0.16f, -0.14f}, {0.16f, -0.3f}, {0, -0.23f}})
        .over()
        .disc(ink, 0, 0, 0.045f, 5)
        .disc(ink, -0.11f, 0.11f, 0.035f, 5)
        .disc(ink, 0.11f, 0.11f, 0.035f, 5);
}

void add_ball(Modeller& model, const Material& main, std::size_t index) {
    constexpr float radius_m = 0.43f;
    const float tilt = index * 50.0f - 40;
    model.ball(main, radius_m, 10).turn_z(tilt).at(0, radius_m, 0);
    model.cylinder(gloss(white), radius_m * 0.965f, 0.26f, 10).at(0, -0.13f, 0).turn_z(tilt).at(0, radius_m, 0);
}

void add_lorry(Modeller& model, const Material& main, std::size_t index) {
    model.front(main,
                {{-0.64f, 0.16f},
                 {0.64f, 0.16f},
                 {0.64f, 0.5f},
                 {0.48f, 0.85f},
                 {0.12f, 0.85f},
                 {0.12f, 0.34f},
                 {-0.64f, 0.34f}},
                0.6f);
    model.block(satin(index == 0 ? white : yellow), 0.72f, 0.68f, 0.62f, 0.04f).at(-0.28f, 0.35f, 0);
    DecalPainter paint(model, upright(0, 0, 0.31f));
    paint.shape(sky, {{0.2f, 0.53f}, {0.55f, 0.53f}, {0.44f, 0.78f}, {0.2f, 0.78f}}).star(red, -0.28f, 0.7f, 0.24f);
    for (const float x : {-0.36f, 0.36f})
        paint.inset(x, 0.19f, 0.19f).disc(ink, 0, 0, 1, 10).over().disc(white, 0, 0, 0.45f, 6);
}

void add_drum(Modeller& model, const Material& main, std::size_t /*index*/) {
    model.cylinder(main, 0.39f, 0.8f, 8);
    model.cylinder(gloss(cream), 0.43f, 0.12f, 8).repeat(2, 0, 0.7f, 0);
    model.cylinder(gloss(yellow), 0.025f, 0.66f, 3).at(0, -0.33f, 0).turn_z(24).at(0.14f, 0.41f, 0.37f).and_mirror_x();
}

void add_books(Modeller& model, const Material& main, std::size_t index) {
    for (std::size_t book = 0; book < 3; ++book) {
        const std::size_t number = index * 3 + book;
        const float height_m = 0.8f + number * 7 % 5 * 0.08f;
        const float x = (book - 1.0f) * 0.235f;
        model
            .plan(book == 1 ? main : satin(hue(number * 3)),
                  {{-0.11f, -0.3f}, {0.11f, -0.3f}, {0.11f, 0.33f}, {0.07f, 0.37f}, {-0.07f, 0.37f}, {-0.11f, 0.33f}},
                  height_m)
            .at(x, 0, 0);
        DecalPainter(model, upright(x, 0, 0.37f))
            .panel(cream, 0, height_m - 0.28f, 0.11f, 0.32f)
            .panel(yellow, 0, 0.12f, 0.14f, 0.04f);
    }
}

void add_doll(Modeller& model, const Material& main, std::size_t index) {
    model.lathe(main, {{0.32f, 0}, {0.24f, 0.35f}, {0.08f, 0.62f}}, 7);
    model.ball(satin(index % 2 == 0 ? 0xffd2a8 : 0xb9794d), 0.21f, 7).at(0, 0.74f, 0).crease_degrees = 70;
    model.lathe(gloss(hue(index * 3 + 2)), {{0.25f, 0.85f}, {0, 1.17f}}, 7);
    DecalPainter(model, upright(0, 0.76f, 0.2f)).disc(ink, -0.07f, 0, 0.028f, 5).disc(ink, 0.07f, 0, 0.028f, 5);
}

void add_rocket(Modeller& model, const Material& main, std::size_t /*index*/) {
    model.lathe(gloss(white), {{0.13f, 0.12f}, {0.21f, 0.45f}, {0.17f, 0.82f}}, 8);
    model.lathe(main, {{0.17f, 0.82f}, {0, 1.16f}}, 8);
    model.front(main, {{0, 0.65f}, {-0.33f, 0.25f}, {-0.33f, 0}, {0, 0.2f}, {0.33f, 0}, {0.33f, 0.25f}}, 0.06f);
    DecalPainter(model, upright(0, 0.58f, 0.2f)).disc(blue, 0, 0, 0.085f, 8);
}

struct Range {
    void (*add_article)(Modeller&, const Material& main, std::size_t index);
    std::size_t per_row;
};
constexpr auto ranges = std::to_array<Range>({{add_boxed_game, 3},
                                              {add_plush, 3},
                                              {add_books, 4},
                                              {add_ball, 3},
                                              {add_lorry, 2},
                                              {add_other_game, 3},
                                              {add_doll, 4},
                                              {add_puzzles, 2},
                                              {add_drum, 3},
                                              {add_rocket, 4}});

MeshHandle row_of(const Range& range, std::size_t first_hue) {
    Modeller model;
    model.block(satin(white), shelf_row.x, shelf_board_m, shelf_row.z, 0).at(0, 0, shelf_row.z / -2);
    for (std::size_t index = 0; index < range.per_row; ++index) {
        const float x = ((index + 0.5f) / range.per_row - 0.5f) * (shelf_row.x - 0.16f);
        Modeller article;
        range.add_article(article, index % 2 == 0 ? tinted : gloss(hue(first_hue + index)), index);
        model.place(article, x, shelf_board_m, -0.42f);
        DecalPainter(model, upright(x, shelf_board_m / 2, 0))
            .panel(yellow, 0, 0, 0.34f, 0.1f)
            .over()
            .panel(red, 0, 0, 0.2f, 0.035f);
    }
    return model.finish();
}

}  // namespace

std::vector<MeshHandle> rows_of_merchandise() {
    std::vector<MeshHandle> rows;
    for (const Range& range : ranges) rows.push_back(row_of(range, rows.size() * 3));
    return rows;
}

}  // namespace yard::rc
