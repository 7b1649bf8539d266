#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/models.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {

using toys::add_button, toys::add_wire;

void build_mug(Modeller& model) {
    for (int band = 0; band < 6; ++band)
        model.cylinder(band % 2 == 0 ? glaze : china, 0.9f, 0.26f, 16).at(0, band * 0.26f, 0);
    model.lathe(glaze, {{0.9f, 1.56f}, {0.9f, 1.85f}, {0.85f, 1.9f}, {0.8f, 1.85f}, {0.8f, 1.6f}}, 16);
    model.cylinder(gloss(cocoa), 0.8f, 0.1f, 16).at(0, 1.55f, 0);

    add_wire(model, glaze, arc({0.95f, 0.95f}, 0.5f, -100, 100, 7), 0.12f);
}

void build_toaster(Modeller& model) {
    model.block(iron, 4.5f, 0.3f, 2.7f, 0.1f);
    model.front(glaze, rounded(rectangle(4.6f, 2.75f), 0.8f, 4), 2.8f, 0.25f).at(0, 1.62f, 0);
    model.block(chrome, 3.2f, 0.1f, 2, 0.04f).at(0, 2.96f, 0);
    model.block(chrome, 3.2f, 0.1f, 2.86f).at(0, 1, 0).repeat(3, 0, 0.28f, 0);
    model.block(iron, 0.4f, 0.25f, 0.9f, 0.08f).at(2.35f, 2, 0);
    add_button(model, lit(tangerine, 0.6f), 0.16f, 0.08f).at(1.3f, 2.2f, 1.4f).and_mirror_z();
    const Outline slice = joined(
        {{{1.15f, 0}}, arc({0.9f, 0.9f}, 0.4f, -50, 90, 4), arc({-0.9f, 0.9f}, 0.4f, 90, 230, 4), {{-1.15f, 0}}});
    model.front(baked(crust), slice, 0.3f, 0.05f).at(0, 2.9f, 0.55f).and_mirror_z();
    model.front(baked(crumb), slice, 0.34f).scale(0.88f, 0.9f, 1).at(0, 2.9f, 0.55f).and_mirror_z();
}

void build_tap(Modeller& model) {
    model.cylinder(brass, 0.5f, 1, 12, 0.1f);
    add_wire(model, brass, joined({{{0, 1}}, arc({2.4f, 4}, 2.4f, 180, 0, 12), {{4.8f, 3.3f}}}), 0.3f, 10).turn_y(-90);
    model.cylinder(brass, 0.4f, 0.45f, 10, 0.06f).at(0, 3, 4.8f);
    model.cylinder(brass, 0.3f, 1, 10, 0.06f).at(1.6f, 0, 0).and_mirror_x();
    model.block(china, 1.2f, 0.25f, 0.25f, 0.08f).repeat_around_y(4).at(1.6f, 1, 0).and_mirror_x();
}

void build_kettle(Modeller& model) {
    model.cylinder(iron, 2.1f, 0.3f, 20, 0.08f);
    model.cylinder(lit(0x6fd0ff, 0.5f), 2.02f, 0.1f, 20).at(0, 0.3f, 0);
    model.lathe(copper, joined({{{2, 0.4f}}, arc({0, 1.3f}, 2.1f, -15, 65, 6), {{0.9f, 3.35f}, {0.2f, 3.55f}}}), 20);
    model.ball(iron, 0.3f, 8).at(0, 3.7f, 0);
    model.lathe(copper, {{0.6f, 0}, {0.28f, 1.9f}, {0.2f, 1.8f}}, 10).turn_x(45).at(0, 1.9f, 1.4f);
    add_wire(model, oak, arc({0, 3.4f}, 1.6f, -25, 205, 10), 0.18f).turn_y(90);
}

void build_saucepan(Modeller& model) {
    model.lathe(copper, {{1.75f, 0}, {2, 0.25f}, {2, 2.1f}, {2.1f, 2.2f}, {1.9f, 2.2f}, {1.9f, 1.6f}}, 18);
    model.cylinder(baked(crumb), 1.9f, 0.1f, 18).at(0, 1.75f, 0);
    model.block(iron, 0.5f, 0.25f, 2.6f, 0.1f).turn_x(-12).at(0, 2.1f, 3.2f);
}

void build_jar(Modeller& model) {
    model.lathe(glaze, {{0.85f, 0}, {1, 0.2f}, {1, 2.2f}, {0.8f, 2.55f}}, 14);
    model.cylinder(brass, 0.9f, 0.45f, 14, 0.08f).at(0, 2.55f, 0);
    model.cylinder(matt(ivory), 1.05f, 1, 14).at(0, 0.7f, 0);
    DecalPainter(model, upright(0, 1.2f, 1.05f)).text(cocoa, "JAM", 0, 0, 0.32f);
}

void build_bottle(Modeller& model) {
    model.lathe(china, {{0.6f, 0}, {0.7f, 0.15f}, {0.7f, 2.1f}, {0.38f, 2.9f}, {0.38f, 3.4f}}, 12);
    model.cylinder(glaze, 0.44f, 0.25f, 12, 0.05f).at(0, 3.35f, 0);
    model.cylinder(glaze, 0.75f, 0.9f, 12).at(0, 0.8f, 0);
}

void build_teapot(Modeller& model) {
    model.cylinder(china, 1.1f, 0.3f, 14);
    model.ball(glaze, 1.7f, 18).scale(1, 0.88f, 1).at(0, 1.5f, 0);
    model.lathe(china, {{0.85f, 2.75f}, {0.7f, 3.05f}, {0.12f, 3.2f}, {0.26f, 3.45f}, {0.1f, 3.6f}}, 12);
    toys::add_egg(model, china, 0.24f, 0.24f, 0.07f, 8).at(0, 1.5f, 1.66f).repeat_around_y(10);
    add_wire(model, glaze, s_bend({1.3f, 1.2f}, {2.9f, 2.6f}, 5), 0.26f, 8).turn_y(-90);
    add_wire(model, china, arc({-1.7f, 1.7f}, 0.8f, 60, 290, 7), 0.15f).turn_y(-90);
}

void build_pet_bowl(Modeller& model) {
    model.lathe(glaze, {{1.85f, 0}, {1.8f, 0.2f}, {1.6f, 1}, {1.4f, 1}, {1.3f, 0.6f}}, 18);
    for (int ring = 1; ring < 4; ++ring)
        model.ball(baked(cocoa), 0.22f, 5).at(ring * 0.38f, 1.15f - ring * 0.1f, 0).repeat_around_y(ring * 5);
    DecalPainter(model, {{0, 0.55f, 1.72f}, rotation_about(x_axis, -0.24f)}).text(ivory, "CAT", 0, 0, 0.36f);
}

}  // namespace yard::rc::kitchen
