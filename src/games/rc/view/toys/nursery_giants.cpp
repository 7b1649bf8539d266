// The soft, round giants. Their faces are set low, because they are seen from the floor.
#include <algorithm>
#include <array>

#include "games/rc/view/toys/common.h"
#include "games/rc/view/toys/giants.h"

namespace yard::rc::toys {
namespace {

/// Flattens whatever would sink into the floor.
Shape& settled(Shape& shape) {
    for (Vec3& point : shape.points) point.y = std::max(point.y, 0.0f);
    return shape;
}

constexpr Material fur{.colour = 0xf0d8c0, .roughness = 1, .mottle = 0.5f, .tinted = true};
constexpr Material felt{.colour = 0xfbe8c8, .roughness = 1, .mottle = 0.25f};

void build_teddy_head(Modeller& model) {
    constexpr Head head{{0, 0, 0}, 0.225f};
    add_egg(model, fur, 0.245f, 0.22f, 0.225f, 22);
    add_egg(model, fur, 0.09f, 0.09f, 0.05f).at(0.185f, 0.165f, 0).and_mirror_x();
    add_egg(model, felt, 0.055f, 0.055f, 0.025f, 10).at(0.188f, 0.165f, 0.033f).and_mirror_x();
    head.add_eyes(model, 0.026f, 27, 11);

    constexpr Head muzzle{{0, -0.06f, 0.175f}, 0.095f};
    add_egg(model, felt, 0.115f, 0.092f, 0.095f, 16).at(0, -0.06f, 0.175f);
    muzzle.attach(add_egg(model, palette::gloss(0x3a2218), 0.038f, 0.026f, 0.022f, 10), 0, 14);
    muzzle.attach(add_wire(model, black, arc({0.024f, 0}, 0.024f, 180, 340, 5), 0.0045f, 4).turn_y(16), 0, -14)
        .and_mirror_x();
    muzzle.attach(add_wire(model, black, {{0, -0.016f}, {0, 0.02f}}, 0.0045f, 4), 0, -6);
}

}  // namespace

void build_teddy(Modeller& model) {
    settled(add_egg(model, fur, 0.3f, 0.36f, 0.29f, 22).at(0, 0.21f, 0));
    add_egg(model, felt, 0.18f, 0.2f, 0.1f, 16).at(0, 0.23f, 0.21f);
    Modeller head;
    build_teddy_head(head);
    model.place(head, {{0, 0.72f, 0.06f}, rotation_about(x_axis, radians(12)) * rotation_about(z_axis, radians(6))},
                1.08f);
    // One arm rests on its knee and the other waves.
    add_egg(model, fur, 0.085f, 0.085f, 0.2f, 14).turn_x(38).turn_y(-20).at(-0.27f, 0.35f, 0.14f);
    const auto waving = [](Shape& shape) { shape.turn_z(-48).at(0.33f, 0.53f, 0.08f); };
    waving(add_egg(model, fur, 0.085f, 0.2f, 0.085f, 14));
    waving(add_egg(model, felt, 0.046f, 0.056f, 0.025f, 10).turn_x(-15).at(0, 0.11f, 0.054f));

    settled(add_egg(model, fur, 0.115f, 0.125f, 0.27f, 14).at(0.22f, 0.07f, 0.26f)).and_mirror_x();
    settled(add_egg(model, fur, 0.11f, 0.16f, 0.085f, 14).at(0.22f, 0.1f, 0.475f)).and_mirror_x();
    add_egg(model, felt, 0.062f, 0.06f, 0.02f, 14).at(0.22f, 0.085f, 0.547f).and_mirror_x();
    add_egg(model, felt, 0.02f, 0.024f, 0.014f, 7).at(0.172f, 0.175f, 0.536f).repeat(3, 0.048f, 0, 0).and_mirror_x();

    constexpr Material ribbon = palette::satin(toy_colour::red);
    model.front(ribbon, rounded({{-0.02f, 0}, {0.15f, -0.08f}, {0.15f, 0.08f}}, 0.045f, 3), 0.05f, 0.014f)
        .turn_y(8)
        .at(0, 0.455f, 0.24f)
        .and_mirror_x();
    model.ball(ribbon, 0.036f, 8).at(0, 0.455f, 0.255f);
}

void build_duck(Modeller& model) {
    // The tail is drawn out of the body, like a peak of icing.
    Shape& body = model.ball(paint, 1, 32).turn_x(-55);
    const Vec3 tail = body.points.back();
    for (Vec3& point : body.points)
        point += Vec3(0, 1.3f, -0.75f) * glm::smoothstep(0.72f, 1.3f, glm::dot(point, tail));
    settled(body.scale(0.4f, 0.37f, 0.52f).at(0, 0.2f, -0.02f));
    add_egg(model, paint, 0.09f, 0.14f, 0.25f, 18).turn_x(20).turn_y(4).at(0.35f, 0.27f, -0.03f).and_mirror_x();

    constexpr Head head{{0, 0.7f, 0.23f}, 0.265f};
    model.ball(paint, head.radius, 26).at(0, head.centre.y, head.centre.z);
    head.attach(add_egg(model, paint, 0.022f, 0.03f, 0.06f, 8).turn_x(-25).repeat(2, 0, -0.05f, -0.01f), 0, 92);
    head.add_eyes(model, 0.038f, 31, 13);
    head.add_cheeks(model, 0.05f, 50, -10);
    add_egg(model, orange, 0.14f, 0.045f, 0.13f, 16).turn_x(-12).at(0, 0.67f, 0.49f);
    add_egg(model, orange, 0.11f, 0.035f, 0.11f, 14).turn_x(16).at(0, 0.615f, 0.47f);
}

void build_stacker(Modeller& model) {
    model.cylinder(white, 0.325f, 0.075f, 28, 0.015f);
    for (std::size_t ring = 0; ring < 5; ++ring) {
        constexpr std::array materials{&paint, &orange, &yellow, &green, &blue};
        add_hoop(model, *materials[ring], 0.24f - 0.037f * ring, 0.15f, 26, 12).at(0, 0.145f + 0.135f * ring, 0);
    }
    constexpr Head head{{0, 0.865f, 0}, 0.135f};
    model.ball(yellow, head.radius, 20).at(0, head.centre.y, 0);
    head.add_eyes(model, 0.017f, 21, 4);
    head.add_cheeks(model, 0.022f, 38, -13);
    head.add_smile(model, 0.036f, -22);
}

}  // namespace yard::rc::toys
