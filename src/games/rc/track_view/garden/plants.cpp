#include "games/rc/track_view/garden/plants.h"

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/track_view/garden/parts.h"

namespace yard::rc::garden {
namespace {

constexpr float golden_degrees = 137.5f;

constexpr Material greenery = growing(0x58a848);
constexpr Material dark_greenery = growing(0x3c8a54);
constexpr Material pale_greenery = growing(0x9ccc58);
constexpr Material petals{
    .roughness = 0.85f, .glow = 0.03f, .tinted = true, .shading = Shading::Foliage, .sway = 0.06f};

/// Stems that lean out from the origin, each with the head on top and each shorter than the last.
Modeller bunch_of(const Modeller& head, int stems, float height, float nod_degrees) {
    Modeller model;
    for (int stem = 0; stem < stems; ++stem) {
        const Quat turn = facing(radians(stem * golden_degrees));
        const Vec3 top = turn * Vec3(0, height * (1 - 0.1f * stem), 0.35f + 0.22f * stem);
        model.tube(greenery, {top * Vec3(0.3f, 0, 0.3f), top * Vec3(0.5f, 0.6f, 0.5f), top}, 0.06f, 4);
        model.place(head, {top, turn * rotation_about(x_axis, radians(nod_degrees))});
    }
    return model;
}

/// Leaves in a spiral up a straight stem.
void add_climber(Modeller& model, const Material& material, Vec3 from, Vec3 to, int count, float length) {
    for (int leaf = 0; leaf < count; ++leaf) {
        const Vec3 at = glm::mix(from, to, (leaf + 0.5f) / count);
        add_leaf(model, material, length, 0.7f * length, 30, 80).turn_y(leaf * golden_degrees).at(at.x, at.y, at.z);
    }
}

/// Moves what was modelled at the origin, facing up, to one of many places spread evenly over a ball.
Shape& spread_on_ball(Shape& shape, int index, int count, float radius, float widest_degrees) {
    const float from_top = widest_degrees * std::sqrt((index + 0.5f) / count);
    return shape.at(0, radius, 0).turn_x(from_top).turn_y(index * golden_degrees);
}

}  // namespace

Modeller tulips() {
    Modeller head;
    add_leaf(head, petals, 1.15f, 0.72f, 42, -75).repeat_around_y(5);
    Modeller model = bunch_of(head, 4, 3.8f, 8);
    add_leaf(model, dark_greenery, 2.9f, 0.6f, 80, 50).repeat_around_y(5);
    return model;
}

Modeller lupins() {
    Modeller head;
    for (int whorl = 0; whorl < 7; ++whorl) {
        const float radius = 0.52f - 0.06f * whorl;
        head.lathe(petals.coloured(blend(0xd0d0e0, 0xffffff, whorl / 6.0f)), {{0, -0.1f}, {radius, 0.05f}, {0, 0.7f}},
                   5)
            .turn_y(36 * whorl)
            .at(0, 0.42f * whorl, 0);
    }
    Modeller model = bunch_of(head, 3, 4.6f, 5);
    add_leaf(model, greenery, 1.9f, 0.4f, 35, 50).repeat_around_y(7).at(0, 1.2f, 0);
    return model;
}

Modeller cosmos() {
    Modeller head;
    add_leaf(head, petals, 1, 0.5f, 20, 25).repeat_around_y(8);
    head.ball(growing(0xffb81e), 0.26f, 6).scale(1, 0.6f, 1).at(0, 0.1f, 0);
    Modeller model = bunch_of(head, 4, 5.6f, 55);
    add_climber(model, pale_greenery, {0, 0.2f, 0}, {0, 2.6f, 0}, 6, 1.3f);
    return model;
}

Modeller hosta() {
    Modeller model;
    add_leaf(model, dark_greenery, 2.7f, 1.3f, 50, 90).repeat_around_y(7);
    add_leaf(model, pale_greenery, 2.6f, 1.1f, 78, 75).repeat_around_y(5);
    return model;
}

Modeller reeds() {
    Modeller head;
    head.cylinder(growing(0x7a4630), 0.16f, 0.9f, 6, 0.08f);
    Modeller model = bunch_of(head, 3, 4.4f, 6);
    add_leaf(model, pale_greenery, 3.8f, 0.22f, 86, 35).repeat_around_y(7);
    return model;
}

Modeller sunflower() {
    constexpr float sway = 0.025f;
    Modeller head;
    add_leaf(head, growing(0xffc81e, sway), 1.6f, 0.62f, 12, 25).at(0, 0, 1).repeat_around_y(14);
    add_leaf(head, growing(0xff9e1a, sway), 1.5f, 0.62f, 0, 25).at(0, -0.05f, 1).turn_y(13).repeat_around_y(14);
    head.lathe(growing(0x5a3020, sway), {{1.25f, 0}, {1.1f, 0.3f}, {0.6f, 0.38f}, {0, 0.25f}}, 12);
    head.lathe(growing(0x58a848, sway), {{0.2f, -0.7f}, {1.3f, -0.06f}}, 8);
    Modeller model;
    model.tube(growing(0x70b048, sway), {{0, 0, 0}, {0, 9, -0.1f}, {0, 11.4f, 0}, {0, 12, 0.6f}}, 0.2f, 6);
    model.place(head, {{0, 12, 1}, rotation_about(x_axis, radians(100))});
    add_climber(model, growing(0x4c9c48, sway), {0, 2.6f, 0}, {0, 10.6f, 0}, 8, 2.7f);
    return model;
}

Modeller water_lily() {
    Modeller model;
    const Outline pad = joined({arc({0, 0}, 0.9f, 15, 345, 11), {{0.1f, 0}}});
    model.patch(satin(0x58a848), pad).at(0, 0.012f, 0);
    model.patch(satin(0x80bc50), pad).scale(0.6f, 1, 0.6f).at(1.6f, 0.008f, 0).turn_y(100).repeat_around_y(2);
    add_leaf(model, petals, 0.42f, 0.2f, 15, -25).repeat_around_y(8);
    add_leaf(model, petals, 0.34f, 0.18f, 45, -25).repeat_around_y(6);
    model.ball(lit(0xffd23e, 0.3f), 0.08f, 5).at(0, 0.1f, 0);
    return model;
}

Modeller shrub(bool is_in_flower) {
    constexpr int leaves = 150;
    constexpr int flowers = 26;
    constexpr Material foliage{.roughness = 0.85f, .tinted = true, .shading = Shading::Foliage, .sway = 0.04f};
    Modeller model;
    Random random(3);
    model.ball(foliage.coloured(0xa0b0b0), 0.86f, 8).roughen(0.07f, 1);
    const Outline leaf{{0, -0.12f}, {0.11f, 0.04f}, {0, 0.26f}, {-0.11f, 0.04f}};
    for (int index = 0; index < leaves; ++index) {
        Shape& shape = model.patch(foliage.coloured(blend(0xb0c4b8, 0xffffe0, random.between(0, 1))), leaf);
        shape.turn_x(random.between(-45, -5)).turn_y(random.between(-70, 70));
        spread_on_ball(shape, index, leaves, random.between(0.84f, 1), 150);
    }
    for (int index = 0; is_in_flower && index < flowers; ++index) {
        Shape& rose = model.lathe(growing(index % 3 == 0 ? 0xffd8e4 : 0xff6a9a, foliage.sway),
                                  {{0, -0.06f}, {0.11f, 0.02f}, {0, 0.07f}}, 5);
        spread_on_ball(rose, index, flowers, 1.02f, 130);
    }
    return model;
}

Modeller toadstool() {
    constexpr int spots = 22;
    constexpr float rim_m = 4.7f;
    constexpr Vec3 cap{4.2f, 2.4f, 4.2f};
    Modeller model;
    const Material flesh = satin(0xfff0d8);
    model.lathe(flesh, {{1.05f, 0}, {1.2f, 0.5f}, {0.9f, 2}, {0.75f, 3.3f}, {1.3f, 3.2f}, {0.75f, 3.9f}, {0.8f, 5}},
                14);
    model.lathe(gloss(0xe8382e), arc({0, 0}, 1, 0, 90, 6), 24).scale(cap.x, cap.y, cap.z).at(0, rim_m, 0);
    model.side(lit(0xffcf9a, 0.1f), {{0.7f, 4.2f}, {4, rim_m - 0.08f}, {4, rim_m}, {0.7f, rim_m}}, 0.14f)
        .repeat_around_y(28);
    for (int spot = 0; spot < spots; ++spot) {
        Shape& shape = model.ball(flesh, 0.08f + 0.022f * (spot % 3), 7).scale(1, 0.3f, 1);
        spread_on_ball(shape, spot, spots, 0.99f, 80).scale(cap.x, cap.y, cap.z).at(0, rim_m, 0);
    }
    model.light({{0, 3.4f, 1.5f}, lamplight, 0.9f, 7});
    return model;
}

Modeller pumpkin() {
    Modeller model;
    for (const auto& [colour, turn] : {std::pair(0xff9428, 0), std::pair(0xf07818, 30)})
        model.ball(gloss(colour), 1, 12).scale(0.72f, 1.7f, 1.15f).at(0, 1.55f, 1.15f).turn_y(turn).repeat_around_y(6);
    model.tube(rough(0x6a8a3c), {{0, 2.6f, 0}, {0.05f, 3.7f, 0}, {0.5f, 4.2f, 0.1f}}, 0.26f, 6);
    add_leaf(model, growing(0x3c8a54, 0.01f), 2.1f, 1.6f, 25, 60).at(0, 3.25f, 0.1f).turn_y(-60);
    return model;
}

Modeller cabbage() {
    Modeller model;
    model.ball(growing(0xb4dc84, 0), 0.95f, 10).at(0, 0.95f, 0);
    add_leaf(model, growing(0x74b878, 0), 2.4f, 1.6f, 12, -105).repeat_around_y(5);
    add_leaf(model, growing(0x46947c), 2.3f, 1.6f, 15, -35).turn_y(25).repeat_around_y(7);
    return model;
}

Modeller carrot() {
    Modeller model;
    model.lathe(satin(0xff7a1a), {{0.33f, 0}, {0.42f, 0.35f}, {0.34f, 0.56f}, {0.1f, 0.62f}}, 8);
    add_leaf(model, greenery, 2.3f, 0.36f, 84, 50).at(0, 0.55f, 0).repeat_around_y(4);
    add_leaf(model, pale_greenery, 1.6f, 0.3f, 70, 70).at(0, 0.55f, 0).turn_y(45).repeat_around_y(4);
    return model;
}

Modeller runner_beans() {
    constexpr Vec3 foot{1.1f, 0, 2.15f};
    constexpr Vec3 top{1.1f, 12, 0};
    Modeller cane;
    cane.tube(satin(0xdcb878), {foot, top + (top - foot) * 0.08f}, 0.13f, 5);
    add_climber(cane, growing(0x58a848, 0.015f), foot + y_axis * 0.6f, top, 16, 1.4f);
    for (int flower = 1; flower < 7; ++flower) {
        const Vec3 at = glm::mix(foot, top, flower / 7.0f);
        cane.ball(growing(0xff4030, 0.015f), 0.2f, 5)
            .at(0, 0, 0.7f)
            .turn_y(flower * golden_degrees)
            .at(at.x, at.y, at.z);
    }
    Modeller model;
    model.tube(satin(0xdcb878), {{-1.8f, 12, 0}, {1.8f, 12, 0}}, 0.13f, 5);
    for (const float heading : {0.0f, 180.0f}) {
        model.place(cane, 0, 0, 0, heading);
        model.place(cane, heading == 0 ? -2 * foot.x : 2 * foot.x, 0, 0, heading);
    }
    return model;
}

Modeller tomato_plant() {
    Modeller model;
    model.cylinder(satin(0xdcb878), 0.09f, 10, 5);
    add_climber(model, growing(0x4c9c48, 0.01f), {0, 2.6f, 0}, {0, 10, 0}, 15, 1.8f);
    for (int fruit = 0; fruit < 9; ++fruit) {
        model.ball(gloss(fruit < 6 ? 0xf03424 : 0xffb030), 0.46f - 0.015f * fruit, 8)
            .at(0, 3.2f + 0.6f * fruit, 0.6f)
            .turn_y(fruit * 100);
    }
    return model;
}

}  // namespace yard::rc::garden
