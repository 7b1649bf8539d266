#include "games/rc/track_view/kitchen/finishes.h"
#include "games/rc/track_view/kitchen/models.h"
#include "games/rc/view/toys/common.h"

namespace yard::rc::kitchen {
namespace {

constexpr Material ginger{.colour = 0xffac54, .roughness = 1, .mottle = 0.45f};
constexpr Material dark_ginger = ginger.coloured(0xdc7c34);
constexpr Material white_fur = ginger.coloured(0xfff3e0);

void add_basket(Modeller& model) {
    for (int course = 0; course < 3; ++course)
        toys::add_hoop(model, baked(course == 1 ? 0xa87844 : 0xd0a468), 4, 0.42f, 24, 6)
            .at(0, 0.2f + course * 0.35f, 0);
    model.cylinder(baked(0xd0a468), 0.09f, 1.05f, 5).at(4.17f, 0, 0).repeat_around_y(24);
    model.cylinder(matt(cornflower), 3.9f, 1.1f, 20, 0.3f);
}

/// In slices, of which every other one is a stripe.
void add_cat_body(Modeller& model) {
    const Outline profile = arc({0, 0}, 1, -90, 90, 15);
    for (std::size_t slice = 1; slice < profile.size(); ++slice) {
        model.lathe(slice % 2 == 0 ? dark_ginger : ginger, {profile[slice - 1], profile[slice]}, 18)
            .turn_z(90)
            .scale(3.1f, 2.6f, 2.7f)
            .at(-0.3f, 1.5f, -0.6f);
    }
}

void add_cat_head(Modeller& model) {
    Modeller face;
    const toys::Head head{Vec3(0), 1.4f};
    face.ball(ginger, head.radius, 18);
    for (const float side : {-1.0f, 1.0f}) {
        head.attach(face.lathe(dark_ginger, {{0.62f, -0.2f}, {0.05f, 1}}, 8).scale(1, 1, 0.55f).turn_x(90), side * 80,
                    52);
        head.attach(face.lathe(matt(pink), {{0.4f, -0.1f}, {0.03f, 0.78f}}, 6).scale(1, 1, 0.5f).turn_x(90), side * 62,
                    50);
        head.attach(toys::add_wire(face, matt(cocoa), arc({0, 0.2f}, 0.3f, 205, 335, 6), 0.045f), side * 25, 8);
        head.attach(toys::add_egg(face, white_fur, 0.42f, 0.32f, 0.26f), side * 12, -20);
        for (int whisker = -1; whisker <= 1; ++whisker) {
            head.attach(face.cylinder(white_fur, 0.018f, 1.3f, 3).turn_z(side * (whisker * 13 - 92.0f)).at(0, 0, 0.2f),
                        side * 18, -19);
            if (side > 0) head.attach(toys::add_egg(face, dark_ginger, 0.08f, 0.36f, 0.05f, 6), whisker * 15.0f, 36);
        }
    }
    head.attach(toys::add_egg(face, satin(pink), 0.17f, 0.12f, 0.26f, 8), 0, -9);
    model.place(face, {{1.2f, 2.25f, 2.1f}, rotation_about(z_axis, 0.25f)});
}

}  // namespace

void build_cat(Modeller& model) {
    add_basket(model);
    add_cat_body(model);
    add_cat_head(model);
    model.light({{1, 6, 5}, lamplight, 1.2f, 11});
    toys::add_egg(model, ginger, 1.35f, 1.3f, 1.35f).at(-1.9f, 1.8f, 0.8f);
    toys::add_egg(model, white_fur, 0.45f, 0.34f, 0.75f).at(1, 1.25f, 3.15f).repeat(2, 1.1f, 0, -0.4f);
    for (int joint = 0; const Vec2 place : arc({0, 0}, 3.3f, 205, 96, 10)) {
        const Material& fur = joint % 2 == 0 ? ginger : dark_ginger;
        model.ball(joint++ < 10 ? fur : white_fur, 0.52f, 10).at(place.x, 1.45f, place.y);
    }
}

}  // namespace yard::rc::kitchen
