#include "engine/core/random.h"
#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/models.h"
#include "games/rc/venues/kitchen/furniture.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {
namespace {

using toys::add_egg, toys::add_hoop;

/// The front of a packet 4 wide and 6 high, about its middle: a bowl of hoops at sunrise.
void paint_cereal(DecalPainter paint) {
    paint.panel(cornflower, 0, 2.05f, 3.9f, 1.5f);
    for (int ray = 0; ray < 5; ++ray)
        paint.shape(tangerine, joined({{{0, -1}}, arc({0, -1}, 1.9f, 6 + ray * 37.0f, 26 + ray * 37.0f, 1)}));
    paint.over().text(ivory, "HOOPS", 0, 2.05f, 0.72f).disc(ivory, 0, -1, 1.2f, 16).over();
    for (const Vec2 hoop : arc({0, -1.1f}, 0.85f, 20, 160, 3))
        paint.inset(hoop.x, hoop.y, 1).line(crust, circle(0.2f, 8), 0.18f, Ends::Joined);
    paint.over().shape(teal, arc({0, -1}, 1.55f, 180, 360, 8)).star(tomato, 1.4f, 0.75f, 0.45f);
}

/// The outline of the discs together, found by rays from the middle of the first.
Outline spill_outline() {
    Outline outline = circle(1, 28);
    for (Vec2& point : outline) {
        float reach_m = 0;
        for (const Vec3 disc : spill_discs) {
            const float along_m = glm::dot(Vec2(disc), point);
            const float half_chord_squared = disc.z * disc.z + along_m * along_m - glm::dot(Vec2(disc), Vec2(disc));
            if (half_chord_squared > 0) reach_m = std::max(reach_m, along_m + std::sqrt(half_chord_squared));
        }
        point *= reach_m * 1.04f;
    }
    return rounded(outline, 1, 2);
}

void add_spill(Modeller& model, const Material& material) {
    model.patch(material, spill_outline()).at(0, spill_depth_m, 0);
    Random random(3);
    for (const Vec2 edge : spill_outline()) {
        const Vec2 drop = edge * random.between(1.08f, 1.3f);
        if (random.below(4) == 0)
            model.patch(material, circle(random.between(0.08f, 0.3f), 9)).at(drop.x, spill_depth_m, drop.y);
    }
}

}  // namespace

void build_cereal(Modeller& model) {
    model.block(satin(butter), 4, 6, 1.4f, 0.05f);
    for (const auto& [surface, width_m] : sides_of({4, 6, 1.4f})) {
        DecalPainter paint(model, surface, 0.01f);
        if (width_m > 2) {
            paint_cereal(paint.inset(0, 3, 1));
            continue;
        }
        paint.panel(cornflower, 0, 5.05f, 1.3f, 1.5f).panel(ivory, 0, 2.1f, 1.1f, 3.4f).over();
        for (int line = 0; line < 7; ++line) paint.panel(indigo, 0, 0.8f + line * 0.42f, 0.85f, 0.09f);
    }
}

void build_tunnel(Modeller& model) {
    const Material card = matt(0xc9a070);
    model.block(satin(butter), 0.1f, 2.6f, 9, 0.03f).at(2.75f, 0, 0).and_mirror_x();
    model.block(satin(butter), 5.5f, 0.1f, 9, 0.03f).at(0, 2.5f, 0);
    model.block(card, 0.1f, 2.4f, 8.96f, 0).at(2.65f, 0, 0).and_mirror_x();
    model.block(card, 5.4f, 0.1f, 8.96f, 0).at(0, 2.4f, 0);
    paint_cereal(DecalPainter(model, lying(0, 2.6f, 0), 0.01f).inset(0, 0, 1.4f));
    for (const float heading : {0.0f, 180.0f}) {
        DecalPainter side(model, upright(0, 1.3f, 0, heading + 90) * Pose{z_axis * 2.8f}, 0.01f);
        side.panel(cornflower, 0, 0, 8.6f, 1.8f).over().text(ivory, "HOOPS", 0, 0, 1.2f);
        // A flap stands up at each end, and names it for a driver.
        const Pose flap = upright(0, 2.55f, 0, heading) * Pose{z_axis * 4.42f, rotation_about(x_axis, 0.25f)};
        model.block(satin(cornflower), 5.5f, 1.5f, 0.08f).pose(flap);
        DecalPainter(model, flap, 0.05f).text(ivory, "HOOPS", 0, 0.75f, 0.9f);
    }
    model.light({{0, 1.6f, 0}, lamplight, 0.9f, 6});
}

void build_pancakes(Modeller& model) {
    model.lathe(china, {{1.9f, 0}, {2.35f, 0.28f}, {2.35f, 0.36f}, {1.8f, 0.25f}}, 24);
    add_hoop(model, gloss(cornflower), 2.3f, 0.12f, 24, 4).at(0, 0.33f, 0);
    for (int layer = 0; layer < 5; ++layer) {
        for (const bool is_edge : {true, false}) {
            model.cylinder(baked(is_edge ? crumb : crust), is_edge ? 1.68f : 1.6f, is_edge ? 0.24f : 0.36f, 18, 0.08f)
                .at(0.07f, 0.25f + layer * 0.35f + (is_edge ? 0.06f : 0), 0)
                .turn_y(layer * 130.0f);
        }
    }
    const Material syrup = gloss(0x9a4712);
    add_egg(model, syrup, 1.45f, 0.09f, 1.45f).at(0, 2.01f, 0);
    model.tube(syrup, {{1.2f, 2, 0}, {1.66f, 1.92f, 0}, {1.72f, 1.5f, 0}, {1.72f, 0.9f, 0}}, 0.11f, 6)
        .repeat_around_y(3);
    model.block(satin(0xffe27a), 0.7f, 0.3f, 0.6f, 0.08f).at(0, 2.05f, 0);
    model.ball(satin(0x3c4398), 0.17f, 8).at(0.9f, 2.2f, 0.2f).repeat_around_y(4);
    model.ball(gloss(tomato), 0.24f, 8).at(1.9f, 0.5f, 0.6f).repeat_around_y(5);
}

void build_milk(Modeller& model) {
    add_spill(model, {.colour = 0xfffdf6, .roughness = 0.55f, .glow = 0.03f, .clear_coat = 0.45f});
    Modeller carton;
    carton.block(satin(ivory), 1.8f, 3.4f, 1.8f, 0.06f);
    carton.side(satin(cornflower),
                {{-0.9f, 3.4f}, {0.9f, 3.4f}, {0.05f, 4}, {0.05f, 4.3f}, {-0.05f, 4.3f}, {-0.05f, 4}}, 1.8f);
    for (const Side& side : sides_of({1.8f, 3.4f, 1.8f})) {
        DecalPainter paint(carton, side.surface);
        paint.panel(cornflower, 0, 2.6f, 1.7f, 0.9f).panel(leaf, 0, 0.3f, 1.7f, 0.5f);
        paint.disc(indigo, -0.35f, 1.5f, 0.4f, 7).disc(indigo, 0.5f, 1, 0.27f, 6);
        paint.over().text(ivory, "MILK", 0, 2.6f, 0.42f);
    }
    model.place(carton, {{-1, 0.9f, -9.6f}, rotation_about(x_axis, pi / 2)});
}

void build_ice(Modeller& model) {
    add_spill(model, {.colour = 0xb8e4f4, .roughness = 0.2f, .glow = 0.05f, .mottle = 0.6f, .clear_coat = 0.7f});
    Random random(5);
    for (int crack = 0; crack < 9; ++crack) {
        Outline path;
        for (int joint = 0; joint < 4; ++joint) path.emplace_back(0.5f + joint * 1.1f, random.between(-0.35f, 0.35f));
        model.stripe(lit(0xf0fbff, 0.1f), path, 0.05f).turn_y(crack * 40.0f).at(0, spill_depth_m + 0.003f, 0);
    }
}

void build_ice_cube(Modeller& model) {
    model.box({.colour = 0xc4eeff, .roughness = 0.12f, .glow = 0.06f, .clear_coat = 1}, ice_cube_m, ice_cube_m,
              ice_cube_m, 0.07f);
}

void build_flour(Modeller& model) {
    const Material flour{.colour = 0xf7ecd8, .roughness = 1, .mottle = 0.5f};
    add_spill(model, flour);
    Random random(4);
    for (int lump = 0; lump < 40; ++lump) {
        model.lathe(flour, {{random.between(0.1f, 0.4f), 0}, {0.04f, 0.04f}}, 6)
            .at(random.between(0.5f, 3.8f), 0, 0)
            .turn_y(lump * 47.0f);
    }
    model.block(matt(0xe6cfa4), 3, 3.1f, 2, 0.25f).at(-1, 0, -6.3f);
    model.block(matt(0xe6cfa4), 2.8f, 1, 1.8f, 0.1f).taper(1.08f, 0.2f).at(-1, 2.95f, -6.3f);
    for (const float heading : {0.0f, 180.0f}) {
        DecalPainter paint(model, upright(-1, 1.6f, -6.3f, heading) * Pose{z_axis});
        paint.disc(teal, 0, 0, 1.2f, 18).over().text(ivory, "FLOUR", 0, 0, 0.44f).star(butter, 0, 0.7f, 0.3f);
    }
}

void build_orange(Modeller& model) {
    model.ball({.colour = tangerine, .roughness = 0.45f, .mottle = 0.3f}, orange_m / 2, 12);
    add_egg(model, satin(leaf), 0.16f, 0.03f, 0.08f, 6).at(0.1f, orange_m / 2, 0);
}

void build_crate(Modeller& model) {
    model.block(oak, 7, 0.75f, 0.2f, 0.05f).at(0, 0.1f, 2.4f).repeat(3, 0, 1, 0).and_mirror_z();
    model.block(oak, 0.2f, 0.75f, 4.6f, 0.05f).at(3.4f, 0.1f, 0).repeat(3, 0, 1, 0).and_mirror_x();
    model.block(shaded(oak, 0.7f), 0.5f, 3, 0.5f).at(3.05f, 0, 2.05f).and_mirror_x().and_mirror_z();
    model.block(matt(cocoa), 6.4f, 2.2f, 4.4f, 0);
    Random random(6);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 5; ++column) {
            model.ball(gloss(column < 3 ? 0x9cc643 : tomato), 0.66f, 8)
                .at(column * 1.25f - 2.5f, random.between(2.4f, 2.8f), row * 1.4f - 1.4f);
        }
    }
    DecalPainter(model, upright(0, 1.48f, 2.5f)).text(cocoa, "APPLES", 0, 0, 0.5f);
}

void build_fruit_bowl(Modeller& model) {
    model.lathe(glaze, {{1.1f, 0}, {0.9f, 0.5f}, {1.8f, 1}, {2.2f, 2}, {2.05f, 2}, {1.8f, 1.5f}}, 18);
    model.ball(satin(tangerine), 0.62f, 10).at(1.2f, 2, 0).repeat_around_y(3);
    model.ball(gloss(0x9cc643), 0.6f, 10).at(-1.2f, 1.95f, 0).repeat_around_y(3);
    toys::add_wire(model, satin(0xffd83d), arc({0, 4}, 1.5f, 215, 325, 5), 0.22f)
        .at(0, 0, -0.4f)
        .repeat(3, 0, 0.05f, 0.4f);
}

}  // namespace yard::rc::kitchen
