#include "games/rc/track_view/garden/feature_models.h"

#include "games/rc/track_view/garden/parts.h"
#include "games/rc/track_view/garden/plants.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::garden {
namespace {

using toys::add_egg, toys::add_hoop, toys::add_wire;

constexpr Material river_stone = rough(0xa49cb0);

Modeller lantern() {
    Modeller model;
    model.block(iron, 1.15f, 0.25f, 1.15f, 0.06f);
    model.block(lit(0xff9a30, 0.42f), 0.85f, 1.5f, 0.85f, 0).at(0, 0.25f, 0);
    model.block(iron, 0.14f, 1.6f, 0.14f, 0).at(0.45f, 0.2f, 0.45f).repeat_around_y(4);
    model.box(iron, 0.06f, 1.7f, 0.05f, 0).turn_z(30).and_mirror_x().at(0, 1, 0.44f).repeat_around_y(4);
    model.block(iron, 1.35f, 0.6f, 1.35f, 0.06f).taper(0.25f, 0.25f).at(0, 1.75f, 0);
    add_hoop(model, iron, 0.25f, 0.08f, 8, 4).turn_x(90).at(0, 2.55f, 0);
    model.light({{0, 1.3f, 0}, lamplight, 2, 8});
    return model;
}

Modeller gnome() {
    constexpr Material skin = satin(0xffbe98);
    constexpr Material coat = gloss(0x3878e0);
    constexpr Material leather = gloss(0x4a2c28);
    constexpr toys::Head head{{0, 6, 0}, 1.4f};
    Modeller model;
    add_egg(model, leather, 0.85f, 0.7f, 1.45f).at(0.9f, 0.35f, 0.35f).and_mirror_x();
    model.cylinder(gloss(0x58a848), 0.8f, 1.6f).at(0.85f, 0.5f, -0.1f).and_mirror_x();
    model.lathe(coat, {{1.9f, 1.6f}, {2, 1.8f}, {1.85f, 2.6f}, {1.8f, 3.6f}, {1.45f, 4.6f}, {0.7f, 5.2f}}, 18);
    model.cylinder(leather, 1.93f, 0.5f, 18, 0.05f).at(0, 2.3f, 0);
    model.box(toys::gold, 0.85f, 0.7f, 0.2f, 0.06f).at(0, 2.55f, 1.9f);
    model.ball(skin, head.radius, 16).at(0, 6, 0);
    head.add_eyes(model, 0.16f, 22, 12);
    head.add_cheeks(model, 0.3f, 38, -6);
    head.attach(model.ball(gloss(0xff8f7a), 0.38f), 0, -3);
    head.attach(add_egg(model, white_paint, 0.6f, 0.24f, 0.3f, 8).turn_z(-20), 19, -19).and_mirror_x();
    head.attach(add_egg(model, white_paint, 0.3f, 0.1f, 0.12f, 6).turn_z(-12), 23, 25).and_mirror_x();
    add_egg(model, skin, 0.25f, 0.42f, 0.2f, 8).at(1.45f, 6.1f, 0).and_mirror_x();
    model.lathe(white_paint, {{0, -2.4f}, {0.7f, -1.6f}, {1.3f, -0.6f}, {1.35f, 0}, {0.9f, 0.3f}}, 12)
        .scale(1, 1, 0.65f)
        .turn_x(-30)
        .at(0, 5.15f, 0.65f);
    model.lathe(gloss(0xe8382e), {{1.4f, 0}, {1.55f, 0.15f}, {1.3f, 0.5f}, {0.75f, 2}, {0.2f, 3.6f}, {0, 3.8f}}, 16)
        .turn_x(-12)
        .at(0, 6.55f, -0.1f);
    // One hand is on his hip, and the other holds out a lantern.
    model.tube(coat, {{-1.3f, 4.5f, 0}, {-2.4f, 3.6f, 0}, {-1.9f, 2.9f, 0.6f}}, 0.48f);
    model.tube(coat, {{1.3f, 4.5f, 0}, {2.4f, 4.4f, 0.8f}, {2.7f, 5.4f, 1.9f}}, 0.48f);
    model.ball(skin, 0.5f, 8).at(-1.7f, 2.8f, 0.85f);
    model.ball(skin, 0.5f, 8).at(2.75f, 5.7f, 2.35f);
    model.place(lantern(), {{2.8f, 3.3f, 2.6f}}, 0.8f);
    return model;
}

Modeller potted(const Modeller& plant, float scale, float plant_m) {
    Modeller pot;
    pot.lathe(clay,
              {{1.45f, 0}, {1.9f, 2.8f}, {2.1f, 2.85f}, {2.15f, 3.5f}, {2.05f, 3.6f}, {1.85f, 3.6f}, {1.8f, 3.3f}}, 18);
    pot.patch(earth, circle(1.85f, 12)).at(0, 3.4f, 0);
    Modeller model;
    model.place(pot, {}, scale);
    model.place(plant, 0, plant_m, 0);
    return model;
}

Modeller watering_can() {
    constexpr Material enamel = gloss(0x2cb8b0);
    Modeller model;
    model.lathe(enamel, {{2.2f, 0}, {2.05f, 4.2f}, {1.3f, 4.8f}, {1.2f, 4.8f}, {1.2f, 4}}, 20);
    add_hoop(model, white_paint, 2.18f, 0.22f, 20, 5).at(0, 0.12f, 0).repeat(3, 0, 1.9f, 0);
    model.lathe(enamel, {{0.55f, 0}, {0.28f, 7}}, 10).turn_x(48).at(0, 1.1f, 1.8f);
    model.lathe(toys::gold, {{0.3f, 0}, {1, 0.9f}, {0.95f, 1.05f}, {0, 1.25f}}, 12).turn_x(70).at(0, 5.7f, 6.8f);
    model.cylinder(iron, 0.08f, 0.1f, 5).at(0.55f, 1.08f, 0).repeat_around_y(8).turn_x(70).at(0, 5.7f, 6.8f);
    add_wire(model, enamel, arc({1.3f, 4}, 2.4f, -72, 165, 12), 0.22f).turn_y(90);
    return model;
}

Modeller wheelbarrow() {
    Modeller model;
    model.lathe(gloss(0xe04838), {{2.7f, 0}, {3.9f, 2.5f}, {4.2f, 2.5f}, {4.2f, 2.7f}, {3.8f, 2.7f}, {3.6f, 2.2f}}, 4)
        .turn_y(45)
        .scale(1.05f, 1, 1.65f)
        .at(0, 3.8f, 0.4f);
    add_egg(model, earth, 2.6f, 1, 4.1f).roughen(0.12f, 1).at(0, 6.1f, 0.4f);
    model.place(hosta(), 0.3f, 6.8f, -0.8f);
    model.place(pumpkin(), {{-0.3f, 6.5f, 2.4f}}, 0.6f);
    model.tube(iron, {{0.6f, 1.7f, 5.6f}, {1.5f, 3.6f, 3.2f}, {2.1f, 3.7f, -3.6f}, {2.5f, 5.4f, -8}}, 0.2f)
        .and_mirror_x();
    model.tube(iron, {{2.1f, 3.7f, -2.4f}, {2.1f, 0.3f, -3.3f}, {2.1f, 0.2f, -3.9f}, {2.2f, 4, -4.4f}}, 0.2f)
        .and_mirror_x();
    model.tube(satin(0xffd23e), {{2.4f, 5, -7}, {2.53f, 5.5f, -8.3f}}, 0.3f).and_mirror_x();
    add_hoop(model, palette::rubber, 1.28f, 0.9f, 18, 8).turn_z(90).at(0, 1.7f, 5.6f);
    model.lathe(satin(0xffd23e), {{0.2f, -0.6f}, {1, -0.2f}, {1, 0.2f}, {0.2f, 0.6f}}, 12).turn_z(90).at(0, 1.7f, 5.6f);
    return model;
}

Modeller boarded(Feature feature, const Material& material) {
    Modeller model;
    for (const Solid& solid : solids_of(feature)) add_boards(model, material, solid);
    return model;
}

Modeller hollow_log() {
    constexpr Vec2 axis{0, 1.2f};
    constexpr int strips = 13;
    Modeller model;
    model.front(rough(0xe0b078), joined({arc(axis, 3.6f, -22, 202, 14), arc(axis, 3.1f, 205, -25, 14)}), 10, 0.08f);
    for (int strip = 0; strip < strips; ++strip) {
        const float degrees = 16.5f * (strip - 6);
        const bool is_mossy = std::abs(degrees - 10) < 30;
        model.box(rough(is_mossy ? 0x6ca040 : blend(0x6a4030, 0x8c5c3c, strip % 3 / 2.0f)), 1.1f, 0.45f, 9.5f, 0.16f)
            .roughen(0.1f, strip)
            .at(0, 3.65f, 0.15f * (strip % 3 - 1))
            .turn_z(degrees)
            .at(0, axis.y, 0);
    }
    model.place(hosta(), {{-0.6f, 4.9f, 2.5f}}, 0.7f);
    // Glow-worms line its roof.
    for (int worm = 0; worm < 26; ++worm)
        model.ball(lit(0xd8ff6a, 0.8f), 0.07f, 4)
            .at(0, 3.02f, 0.36f * worm - 4.5f)
            .turn_z(worm * 67 % 190 - 95)
            .at(0, axis.y, 0);
    model.light({{0, 2.6f, 0}, 0xffe090, 1.8f, 7});
    return model;
}

Modeller croquet_hoop() {
    Modeller model;
    add_wire(model, white_paint, rounded({{-3, 0}, {-3, 4.6f}, {3, 4.6f}, {3, 0}}, 1.2f, 4, Ends::Open), 0.16f, 8);
    model.cylinder(gloss(0x3878e0), 0.18f, 0.5f, 8).at(3, 0, 0).repeat(4, 0, 1, 0).and_mirror_x();
    return model;
}

Modeller puddle() {
    Modeller model;
    model.patch(water, circle(puddle_radius_m, 20)).roughen(0.12f, 1).scale(1, 0, 1).at(0, 0.003f, 0);
    return model;
}

Modeller apple() {
    Modeller model;
    model
        .lathe(gloss(0xe03428),
               {{0, -0.8f}, {0.45f, -0.95f}, {0.9f, -0.4f}, {1, 0.25f}, {0.75f, 0.8f}, {0.35f, 0.9f}, {0, 0.7f}}, 10)
        .scale(apple_m / 2, apple_m / 2, apple_m / 2);
    add_leaf(model, growing(0x58a848, 0), 0.3f, 0.16f, 60, 70).at(0, 0.25f, 0);
    return model;
}

Modeller sandcastle() {
    constexpr Material sand{.colour = 0xe8c488, .roughness = 1, .mottle = 0.5f};
    Modeller tower;
    tower.lathe(sand,
                {{2, 0}, {1.85f, 0.4f}, {1.7f, 2.4f}, {1.8f, 2.5f}, {1.65f, 2.7f}, {1.5f, 5}, {1.8f, 5.3f}, {1.8f, 6}},
                14);
    tower.block(sand, 0.8f, 0.7f, 0.5f, 0.1f).at(0, 5.95f, 1.5f).repeat_around_y(7);
    tower.front(matt(0x6a4a50), joined({arc({0, 0.7f}, 0.3f, 0, 180, 4), {{-0.3f, 0}, {0.3f, 0}}}), 0.2f)
        .at(0, 3.3f, 1.54f)
        .repeat_around_y(4);
    add_egg(tower, gloss(0xffe0e8), 0.22f, 0.26f, 0.1f, 6).at(0, 1.3f, 1.78f).repeat_around_y(9);
    tower.cylinder(white_paint, 0.06f, 3.4f, 5).at(0, 6, 0);
    tower.front(growing(0xff5a78, 0.03f), {{0, 0}, {1.9f, 0.5f}, {0, 1}}, 0.04f).at(0, 8.3f, 0);
    Modeller model;
    for (const float x : {-4.7f, 4.7f}) model.place(tower, x, 0, 0);
    model.front(sand, joined({arc({0, -1.4f}, 5.2f, 52, 128, 8), {{-3.4f, 5.2f}, {3.4f, 5.2f}}}), 2, 0.12f);
    model.block(sand, 0.8f, 0.6f, 0.45f, 0.1f).at(-2.1f, 5.15f, 0.75f).repeat(4, 1.4f, 0, 0).and_mirror_z();
    return model;
}

Modeller bucket() {
    Modeller model;
    model.lathe(gloss(0x3878e0), {{1.1f, 0}, {1.35f, 2.4f}, {1.5f, 2.4f}, {1.5f, 2.6f}, {1.3f, 2.6f}, {1.2f, 2}}, 16);
    add_wire(model, white_paint, arc({0, 0}, 1.55f, 0, 180, 8), 0.07f).turn_x(115).at(0, 2.3f, 0);
    model.cylinder(gloss(0xffd23e), 0.14f, 2.6f, 6).at(0, 1.8f, 0).turn_z(12);
    model.front(gloss(0xffd23e), rounded(rectangle(1.3f, 1.6f), 0.5f, 3), 0.14f, 0.04f).at(0, 5, 0).turn_z(12);
    return model;
}

Modeller frog_fountain() {
    constexpr Material glaze = gloss(0x58c060);
    Modeller model;
    model.cylinder(river_stone, 2.4f, 1, 9, 0.25f).roughen(0.1f, 2).faceted();
    add_egg(model, glaze, 1.4f, 1.2f, 1.7f).turn_x(-35).at(0, 2.1f, -0.2f);
    add_egg(model, gloss(0xf4f0b0), 1.05f, 1, 1).at(0, 2.2f, 0.5f);
    add_egg(model, glaze, 1.3f, 0.7f, 1.15f).turn_x(-20).at(0, 3.3f, 0.6f);
    add_egg(model, gloss(0x802838), 0.85f, 0.16f, 0.5f, 8).turn_x(-20).at(0, 3.45f, 1.25f);
    add_egg(model, glaze, 0.55f, 0.75f, 1.05f, 8).at(1.35f, 1.6f, -0.5f).and_mirror_x();
    model.tube(glaze, {{0.95f, 2.6f, 0.6f}, {1.2f, 1.8f, 1}, {0.95f, 1.1f, 1.3f}, {1.1f, 1.05f, 1.9f}}, 0.24f, 6)
        .and_mirror_x();
    model.ball(gloss(0xfff2c0), 0.44f, 10).at(0.7f, 4, 0.55f).and_mirror_x();
    model.ball(toys::black, 0.24f, 8).at(0.76f, 4.06f, 0.82f).and_mirror_x();
    return model;
}

Modeller rock() {
    Modeller model;
    model.ball(river_stone, 1.55f, 7).roughen(0.2f, 5).faceted();
    return model;
}

Modeller unfinished(Feature feature) {
    switch (feature) {
        using enum Feature;
        case Gnome: return gnome();
        case Toadstool: return toadstool();
        case Sunflower: return sunflower();
        case Pumpkin: return pumpkin();
        case Pot: return potted(tulips(), 1, 3.4f);
        case Can: return watering_can();
        case Wheelbarrow: return wheelbarrow();
        case Bench: return boarded(feature, teal_paint);
        case Log: return hollow_log();
        case Hoop: return croquet_hoop();
        case Puddle: return puddle();
        case Apples: return apple();
        case Table: return boarded(feature, timber);
        case Castle: return sandcastle();
        case Bucket: return bucket();
        case Frog: return frog_fountain();
        case Rock: return rock();
        case Lantern: return lantern();
        case Beans: return runner_beans();
        case Cabbage: return cabbage();
        case Carrot: return carrot();
        case Tomato: return potted(tomato_plant(), 0.7f, 0);
    }
    return {};
}

}  // namespace

MeshHandle model_of_feature(Feature feature) { return unfinished(feature).finish(); }

}  // namespace yard::rc::garden
