#include "games/rc/view/shop/furniture.h"

#include "games/rc/view/shop/paints.h"
#include "games/rc/view/shop/pictures.h"

namespace yard::rc {
namespace {

using namespace paints;

/// Slanting stripes on all four sides of a square post.
void add_candy_stripes(Modeller& model, const Pose& foot, float width_m, float height_m) {
    const float half = width_m / 2 - 0.05f;
    for (const Side& side : sides_of(Vec3(width_m))) {
        DecalPainter paint(model, foot * side.surface, 0.01f);
        for (float y = 0.1f; y + 2 * half < height_m; y += 2 * half) {
            paint.shape(white, {{-half, 0}, {half, half}, {half, 2 * half}, {-half, half}}, 0, y);
        }
    }
}

}  // namespace

Modeller model_of_pillar(const Fixture& pillar) {
    Modeller model;
    model.block(gloss(pillar.colour), pillar.size.x, pillar.size.y, pillar.size.z, 0.05f);
    add_candy_stripes(model, {}, pillar.size.x, pillar.size.y);
    return model;
}

Modeller model_of_counter(const Fixture& counter) {
    constexpr float top_m = 0.3f;
    const Vec3 size = counter.size;
    const Vec3 body = size - Vec3(0.06f, top_m, 0.06f);
    Modeller model;
    model.block(satin(counter.colour), body.x, body.y, body.z);
    model.block(gloss(yellow), size.x, top_m, size.z, 0.04f).at(0, body.y, 0);
    model.block(gloss(white), size.x, 0.25f, size.z, 0.03f);
    DecalPainter top(model, lying(0, size.y, 0), 0.004f);
    const glm::ivec2 squares = on_ground(size) / 0.5f - 1.0f;
    top.panel(white, 0, 0, squares.x * 0.5f, squares.y * 0.5f)
        .over()
        .chequer(pastel(teal), 0, 0, squares.x, squares.y, 0.5f);
    for (std::size_t subject = 0; const Side& side : sides_of(body)) {
        const int panels = static_cast<int>(side.width_m / 2.4f);
        for (int panel = 0; panel < panels; ++panel) {
            DecalPainter paint =
                DecalPainter(model, side.surface).inset(((panel + 0.5f) / panels - 0.5f) * side.width_m, 1.47f, 1);
            paint_picture(paint.rounded_panel(navy, 0, 0, 2.1f, 2).over().inset(0, 0, 0.8f), subject++);
        }
    }
    return model;
}

Modeller model_of_till(const Fixture& till) {
    const Vec3 size = till.size;
    const float keyboard_m = size.y * Fixture::till_share;
    const float tower_m = size.z * Fixture::till_share;
    const float tower_z = (tower_m - size.z) / 2;
    Modeller model;
    model.block(gloss(till.colour), size.x, keyboard_m - 0.04f, size.z, 0.08f);
    model.block(gloss(till.colour), size.x - 0.02f, size.y, tower_m, 0.12f).at(0, 0, tower_z);
    for (int row = 0; row < 3; ++row) {
        model.cylinder(gloss(hue(row + 2)), 0.17f, 0.08f, 8)
            .at(-1, keyboard_m - 0.05f, 0.05f + row * 0.45f)
            .repeat(5, 0.5f, 0, 0);
    }
    DecalPainter(model, upright(0, keyboard_m / 2, size.z / 2))
        .rounded_panel(cream, 0, 0, size.x - 0.5f, 0.6f)
        .over()
        .disc(ink, 0, 0, 0.12f);
    for (const float heading : {0.0f, 180.0f}) {
        DecalPainter display(model, upright(0, size.y - 0.7f, tower_z, heading) * Pose{z_axis * (tower_m / 2)});
        display.rounded_panel(ink, 0, 0, size.x - 0.4f, 0.9f).over().finish.glow = 0.5f;
        display.text(lime, "HELLO", 0, 0, 0.55f);
    }
    return model;
}

Modeller model_of_table(const Fixture& table) {
    const Vec3 size = table.size;
    const float underside_m = size.y - Fixture::top_thickness_m;
    Modeller model;
    model.block(satin(wood), size.x, Fixture::top_thickness_m, size.z, 0.03f).at(0, underside_m, 0);
    for (std::size_t index = 0; const Vec2 leg : table.legs()) {
        model.block(gloss(hue(index++)), Fixture::leg_m, underside_m, Fixture::leg_m, 0.05f).at(leg.x, 0, leg.y);
    }
    for (const Side& side : sides_of(size)) {
        DecalPainter paint(model, side.surface * Pose{y_axis * (underside_m + Fixture::top_thickness_m / 2)});
        for (int mark = 0; mark < side.width_m; ++mark)
            paint.panel(hue(mark), mark + 0.5f - side.width_m / 2, 0, 0.8f, 0.16f);
    }
    paint_town({model, lying(0, size.y, 0), 0.003f}, on_ground(size) - 0.3f);
    return model;
}

Modeller model_of_arch(const Fixture& arch) {
    const Vec3 size = arch.size;
    const Vec2 outer(size.x / 2, size.y);
    const Vec2 inner = outer - size.z;
    const Outline frame{
        {-outer.x, -0.1f},  {-inner.x, -0.1f}, {-inner.x, inner.y}, inner, {inner.x, -0.1f}, {outer.x, -0.1f}, outer,
        {-outer.x, outer.y}};
    Modeller model;
    model.front(gloss(arch.colour), rounded(frame, 0.08f, 1), size.z, 0.04f);
    return model;
}

Modeller model_of_gantry(const Fixture& gantry) {
    const Vec3 size = gantry.size;
    const float square_m = (size.z - 0.12f) / 3;
    Modeller model = model_of_arch(gantry);
    for (const float side : {-1.0f, 1.0f}) {
        add_candy_stripes(model, {x_axis * (side * (size.x - size.z) / 2)}, size.z, size.y - size.z);
        DecalPainter paint(model, upright(0, size.y - size.z / 2, side * size.z / 2, 90 - side * 90));
        for (const float x : {-2.9f, 2.9f}) {
            paint.inset(x, 0, square_m).panel(white, 0, 0, 10, 3).over().chequer(ink, 0, 0, 10, 3, 1);
        }
        paint.finish.glow = 0.45f;
        paint.text(yellow, "START", 0, 0, 0.66f);
    }
    for (int lamp = 0; lamp < 13; ++lamp) {
        model.lathe(lit(hue(lamp), 0.6f), {{0, -0.05f}, {0.13f, 0}}, 8)
            .at((lamp - 6) * 0.52f, size.y - size.z, 0.3f)
            .and_mirror_z();
    }
    return model;
}

}  // namespace yard::rc
