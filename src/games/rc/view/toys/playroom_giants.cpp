// The giants of tin and wood.
#include "engine/geometry/primitives.h"
#include "games/rc/view/toys/common.h"
#include "games/rc/view/toys/giants.h"

namespace yard::rc::toys {
namespace {

constexpr Material tin{.colour = 0xd9dee6, .roughness = 0.3f, .metalness = 0.5f};
constexpr Material beech = palette::satin(0xeec68c);
constexpr Material lamplight = palette::lit(0xffd257, 0.45f);

void add_robot_legs(Modeller& model) {
    const auto on_legs = [](Shape& shape) { shape.at(0.205f, 0, 0).and_mirror_x(); };
    on_legs(model.block(black, 0.15f, 0.014f, 0.24f, 0.004f).at(0, 0, 0.02f));
    const Outline boot{{-0.097f, 0}, {0.137f, 0}, {0.137f, 0.06f}, {0.05f, 0.09f}, {-0.097f, 0.09f}};
    on_legs(model.side(red, rounded(boot, 0.018f, 2), 0.144f, 0.008f).at(0, 0.008f, 0));
    on_legs(model.block(paint, 0.12f, 0.13f, 0.14f, 0.014f).at(0, 0.09f, -0.01f));
    on_legs(model.box(yellow, 0.07f, 0.012f, 0.146f, 0).at(0, 0.13f, -0.01f).repeat(3, 0, 0.025f, 0));
    on_legs(model.lathe(tin, {{0.046f, 0}, {0.06f, 0.017f}, {0.046f, 0.034f}})
                .at(0, 0.22f, -0.01f)
                .repeat(4, 0, 0.034f, 0));
}

void add_robot_chest(Modeller& model) {
    model.block(red, 0.54f, 0.055f, 0.24f, 0.016f).at(0, 0.35f, 0);
    model.block(paint, 0.5f, 0.33f, 0.28f, 0.035f).at(0, 0.4f, 0);
    // Lamps for those who drive beneath.
    add_button(model, lamplight, 0.024f, 0.008f, 10).turn_x(90).at(-0.075f, 0.35f, 0).repeat(3, 0.075f, 0, 0);

    const auto on_chest = [](Shape& shape) { shape.at(0, 0.57f, 0.14f); };
    on_chest(model.box(tin, 0.38f, 0.23f, 0.024f, 0.01f));
    on_chest(model.box(black, 0.18f, 0.11f, 0.034f, 0.008f).at(-0.07f, 0.035f, 0));
    const Outline pulse{{-0.145f, 0.03f}, {-0.105f, 0.03f}, {-0.085f, 0.072f},
                        {-0.06f, 0},      {-0.04f, 0.03f},  {0.005f, 0.03f}};
    on_chest(add_wire(model, palette::lit(0x5dffa0, 0.6f), pulse, 0.005f, 4).at(0, 0, 0.018f));
    on_chest(add_button(model, white, 0.055f, 0.022f, 16).at(0.105f, 0.035f, 0));
    on_chest(model.block(red, 0.01f, 0.048f, 0.008f, 0).turn_z(-35).at(0.105f, 0.03f, 0.024f));
    for (float x = -0.12f; const Material* const button : {&red, &yellow, &green, &orange}) {
        on_chest(add_button(model, *button, 0.025f, 0.03f, 10).at(x, -0.065f, 0));
        x += 0.08f;
    }

    // The key that winds it.
    add_button(model, gold, 0.016f, 0.11f, 8).at(0, 0.57f, -0.24f);
    add_hoop(model, gold, 0.045f, 0.028f, 12, 6).at(0.055f, 0, 0).and_mirror_x().turn_z(60).at(0, 0.57f, -0.25f);
}

/// Modelled hanging from the shoulder, and swung out from the side.
void add_robot_arm(Modeller& model, float side, float swing_degrees) {
    const auto from_shoulder = [&](Shape& shape) {
        shape.turn_z(swing_degrees).at(0.285f, 0.66f, 0).scale(side, 1, 1);
    };
    from_shoulder(model.ball(red, 0.062f));
    from_shoulder(model.cylinder(tin, 0.034f, 0.14f, 10).at(0, -0.14f, 0));
    from_shoulder(model.cylinder(paint, 0.048f, 0.11f, 12, 0.01f).at(0, -0.23f, 0));
    from_shoulder(add_wire(model, yellow, arc({0, -0.28f}, 0.048f, -55, 235, 8), 0.018f));
}

void add_robot_head(Modeller& model) {
    model.cylinder(tin, 0.07f, 0.05f).at(0, 0.72f, 0);
    // It looks down at the traffic.
    const auto on_neck = [](Shape& shape) { shape.turn_x(14).at(0, 0.85f, 0.035f); };
    on_neck(model.box(paint, 0.3f, 0.2f, 0.24f, 0.035f));
    on_neck(add_button(model, white, 0.05f, 0.018f, 16).at(0.066f, 0.025f, 0.115f).and_mirror_x());
    on_neck(add_button(model, lamplight, 0.038f, 0.024f).at(0.066f, 0.025f, 0.115f).and_mirror_x());
    on_neck(add_button(model, black, 0.02f, 0.028f, 10).at(0.062f, 0.018f, 0.115f).and_mirror_x());
    on_neck(model.front(black, arc({0, 0}, 0.08f, 180, 360, 8), 0.01f).scale(1, 0.5f, 1).at(0, -0.036f, 0.12f));
    on_neck(add_sticker(model, white, rectangle(0.024f, 0.016f)).at(-0.042f, -0.046f, 0.126f).repeat(4, 0.028f, 0, 0));
    on_neck(add_button(model, red, 0.045f, 0.035f).turn_y(90).at(0.148f, 0, 0).and_mirror_x());
    on_neck(model.cylinder(tin, 0.016f, 0.04f, 8).taper(0.3f, 0.3f).at(0, 0.1f, 0));
    on_neck(model.ball(palette::lit(toy_colour::red, 0.6f), 0.018f, 8).at(0, 0.14f, 0));
}

/// A round-topped opening that stands on the origin.
Outline archway(float width, float height) {
    return joined({{{-width / 2, 0}, {width / 2, 0}}, arc({0, height - width / 2}, width / 2, 0, 180, 6)});
}

void add_locomotive_wheels(Modeller& model) {
    const auto on_axles = [](Shape& shape) {
        shape.turn_y(90).at(0.27f, 0.19f, -0.56f).repeat(3, 0, 0, 0.44f).and_mirror_x();
    };
    on_axles(add_button(model, red, 0.19f, 0.07f, 20));
    on_axles(add_sticker(model, beech, circle(0.125f, 16)).at(0, 0, 0.072f));
    on_axles(add_button(model, black, 0.035f, 0.1f, 8).at(0, -0.06f, 0));
    model.box(yellow, 0.02f, 0.05f, 0.98f, 0.008f).at(0.352f, 0.13f, -0.12f).and_mirror_x();
}

void add_locomotive_cab(Modeller& model) {
    model.block(paint, 0.62f, 0.26f, 0.54f, 0.03f).at(0, 0.38f, -0.5f);
    model.block(beech, 0.08f, 0.3f, 0.08f).at(0.25f, 0.62f, 0.21f).and_mirror_x().and_mirror_z().at(0, 0, -0.5f);
    const Outline roof = joined({arc({0, 0.3f}, 0.7f, 58, 122, 8), arc({0, 0.3f}, 0.63f, 122, 58, 8)});
    model.front(red, roof, 0.66f, 0.015f).at(0, 0, -0.5f);
    // The driver is a wooden peg.
    constexpr Head driver{{0, 0.75f, -0.48f}, 0.11f};
    model.ball(beech, driver.radius).at(0, driver.centre.y, driver.centre.z);
    driver.add_eyes(model, 0.014f, 24, 10);
}

}  // namespace

void build_robot(Modeller& model) {
    add_robot_legs(model);
    add_robot_chest(model);
    add_robot_arm(model, 1, 142);
    add_robot_arm(model, -1, 14);
    add_robot_head(model);
}

void build_rocket(Modeller& model) {
    const Outline hull{{0.06f, 0.13f},  {0.085f, 0.19f}, {0.107f, 0.27f}, {0.118f, 0.34f}, {0.122f, 0.38f},
                       {0.125f, 0.48f}, {0.12f, 0.58f},  {0.107f, 0.68f}, {0.098f, 0.73f}, {0.093f, 0.75f},
                       {0.072f, 0.83f}, {0.042f, 0.9f},  {0.008f, 0.95f}};
    add_in_livery(model, primitives::lathe(hull, 28), [](Vec3 at) {
        if (std::abs(at.y - 0.74f) < 0.01f || std::abs(at.y - 0.36f) < 0.01f) return &gold;
        return at.y > 0.36f && at.y < 0.74f ? &white : &paint;
    });
    model.cylinder(tin, 0.008f, 0.04f, 8).taper(0.4f, 0.4f).at(0, 0.945f, 0);
    model.ball(lamplight, 0.012f, 8).at(0, 0.988f, 0);

    const auto as_portholes = [](Shape& shape) { shape.turn_x(-4).at(0, 0.58f, 0.117f).repeat_around_y(4).turn_y(45); };
    as_portholes(add_hoop(model, gold, 0.045f, 0.018f, 16, 6).turn_x(90));
    as_portholes(add_egg(model, palette::lit(0x4fc3ff, 0.2f), 0.042f, 0.042f, 0.016f));
    model.front(paint, star_outline(0.032f), 0.012f).at(0, 0.455f, 0.121f).repeat_around_y(4).turn_y(45);

    const Outline fin{{0.07f, 0.19f}, {0.16f, 0.15f}, {0.19f, 0.06f}, {0.215f, 0.1f}, {0.2f, 0.27f}, {0.1f, 0.4f}};
    model.front(paint, rounded(fin, 0.05f, 3), 0.026f, 0.006f).repeat_around_y(4);
    model.lathe(white, {{0.02f, 0.012f}, {0.026f, 0.06f}, {0.024f, 0.12f}, {0.014f, 0.17f}, {0, 0.19f}})
        .at(0.2f, 0, 0)
        .repeat_around_y(4);
    model.cylinder(gold, 0.028f, 0.018f, 12, 0.004f).at(0.2f, 0, 0).repeat_around_y(4);
    model.lathe(tin, {{0.04f, 0.11f}, {0.062f, 0.085f}, {0.068f, 0.088f}, {0.045f, 0.14f}}, 20);
    add_egg(model, palette::lit(toy_colour::orange, 0.8f), 0.042f, 0.03f, 0.042f).at(0, 0.105f, 0);
}

void build_locomotive(Modeller& model) {
    model.block(palette::satin(palette::navy), 0.54f, 0.3f, 1.42f).at(0, 0.03f, -0.08f);
    model.block(beech, 0.7f, 0.07f, 1.5f).at(0, 0.36f, -0.05f);
    model.side(red, {{0.56f, 0.01f}, {0.8f, 0.01f}, {0.8f, 0.07f}, {0.66f, 0.36f}, {0.56f, 0.36f}}, 0.68f, 0.02f);
    model.box(yellow, 0.04f, 0.28f, 0.03f, 0.01f).turn_x(-26).at(-0.24f, 0.21f, 0.735f).repeat(5, 0.12f, 0, 0);
    add_locomotive_wheels(model);
    add_locomotive_cab(model);

    add_button(model, paint, 0.21f, 0.9f, 24).at(0, 0.6f, -0.26f);
    add_hoop(model, gold, 0.208f, 0.03f, 24, 4).turn_x(90).at(0, 0.6f, -0.08f).repeat(3, 0, 0, 0.3f);
    model.lathe(blue, {{0.065f, 0.78f}, {0.065f, 0.86f}, {0.125f, 0.95f}, {0.125f, 0.98f}, {0.1f, 1}}, 16)
        .at(0, 0, 0.38f);
    add_egg(model, gold, 0.08f, 0.1f, 0.08f).at(0, 0.81f, 0.07f);

    constexpr Head smokebox{{0, 0.6f, 0.3f}, 0.405f};
    add_egg(model, yellow, 0.175f, 0.175f, 0.075f, 18).at(0, 0.6f, 0.63f);
    smokebox.add_eyes(model, 0.024f, 9.5f, 5);
    smokebox.add_smile(model, 0.07f, -9);
    smokebox.add_cheeks(model, 0.028f, 15, -5);
}

void build_tower(Modeller& model) {
    constexpr Material window = palette::lit(0xffd98a, 0.3f);
    constexpr Material roof = palette::gloss(0x3d6fd8);
    model.block(paint, 0.39f, 0.24f, 0.39f, 0.01f);
    model.block(white, 0.41f, 0.025f, 0.41f, 0.008f).at(0, 0.235f, 0);
    model.block(white, 0.05f, 0.04f, 0.03f, 0.006f)
        .at(-0.085f, 0.255f, 0.188f)
        .repeat(3, 0.085f, 0, 0)
        .repeat_around_y(4);
    model.block(white, 0.05f, 0.034f, 0.05f, 0).at(0.176f, 0, 0.176f).repeat(4, 0, 0.06f, 0).repeat_around_y(4);
    model.cylinder(paint, 0.036f, 0.09f).at(0.172f, 0.25f, 0.172f).repeat_around_y(4);
    model.lathe(roof, {{0.05f, 0.34f}, {0.022f, 0.38f}, {0, 0.45f}}).at(0.172f, 0, 0.172f).repeat_around_y(4);

    model.front(white, archway(0.17f, 0.2f), 0.02f, 0.005f).at(0, 0, 0.192f).repeat_around_y(2);
    model.front(palette::satin(palette::brown), archway(0.125f, 0.175f), 0.02f).at(0, 0, 0.194f).repeat_around_y(2);
    model.block(black, 0.004f, 0.173f, 0.41f, 0);
    model.ball(gold, 0.009f, 6).at(0.018f, 0.075f, 0.206f).and_mirror_x().and_mirror_z();

    model.cylinder(paint, 0.135f, 0.36f, 24).at(0, 0.25f, 0);
    model.box(dark_paint, 0.04f, 0.018f, 0.012f, 0)
        .at(0, 0.32f, 0.131f)
        .turn_y(32)
        .repeat(3, 0, 0.09f, 0)
        .repeat_around_y(4);
    model.box(dark_paint, 0.04f, 0.018f, 0.012f, 0)
        .at(0, 0.345f, 0.131f)
        .turn_y(48)
        .repeat(3, 0, 0.09f, 0)
        .repeat_around_y(4);
    model.front(white, archway(0.075f, 0.115f), 0.024f, 0.004f).at(0, 0.4f, 0.13f).repeat_around_y(4);
    model.front(window, archway(0.048f, 0.088f), 0.028f).at(0, 0.413f, 0.13f).repeat_around_y(4);
    model.front(white, archway(0.075f, 0.115f), 0.024f, 0.004f).at(0, 0.075f, 0.19f).turn_y(90).and_mirror_x();
    model.front(window, archway(0.048f, 0.088f), 0.028f).at(0, 0.088f, 0.19f).turn_y(90).and_mirror_x();

    model.lathe(white, {{0.135f, 0.56f}, {0.175f, 0.605f}, {0.175f, 0.635f}}, 24);
    model.block(white, 0.05f, 0.04f, 0.026f, 0.006f).at(0, 0.63f, 0.16f).repeat_around_y(12);
    model.cylinder(paint, 0.11f, 0.09f, 16).at(0, 0.63f, 0);
    model.lathe(roof, {{0.15f, 0.71f}, {0.152f, 0.72f}, {0.1f, 0.765f}, {0.05f, 0.835f}, {0.006f, 0.92f}}, 24);
    model.cylinder(gold, 0.005f, 0.09f, 6).at(0, 0.91f, 0);
    model.front(red, {{0, 0.935f}, {0.13f, 0.93f}, {0.095f, 0.96f}, {0.13f, 0.99f}, {0, 0.995f}}, 0.006f).turn_y(35);
}

}  // namespace yard::rc::toys
