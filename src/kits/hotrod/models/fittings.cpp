#include "kits/hotrod/models/common.h"
#include "kits/hotrod/models/pieces.h"

namespace yard::hotrod::models {

void build_battery(PartGeometry& part) {
    Modeller& model = part.fixed;
    model.block(palette::satin(palette::blue), 0.29f, 0.2f, 0.19f, 0.012f);
    model.block(rubber, 0.3f, 0.05f, 0.2f, 0.012f).at(0, 0.19f, 0);
    model.cylinder(yellow_enamel, 0.016f, 0.015f, 8).at(-0.1f, 0.24f, -0.05f).repeat(6, 0.04f, 0, 0);
    model.cylinder(red_enamel, 0.034f, 0.025f).at(0.095f, 0.24f, 0.04f);
    model.cylinder(iron, 0.034f, 0.025f).at(-0.095f, 0.24f, 0.04f);
    model.cylinder(brass, 0.018f, 0.06f, 8).at(0.095f, 0.24f, 0.04f).and_mirror_x();
    const Outline bolt{{0.035f, 0.08f},   {-0.055f, -0.015f}, {-0.008f, -0.015f},
                       {-0.035f, -0.08f}, {0.055f, 0.015f},   {0.008f, 0.015f}};
    model.front(yellow_enamel, bolt, 0.198f).at(0, 0.1f, 0);
}

void build_bucket(PartGeometry& part) {
    constexpr Material hide = palette::satin(0xb5362b);
    Modeller& model = part.fixed;
    model.block(iron, 0.5f, 0.09f, 0.05f).at(0, 0, 0.17f).and_mirror_z();
    model.block(alloy, 0.54f, 0.06f, 0.5f).at(0, 0.08f, 0);
    model.block(hide, 0.52f, 0.12f, 0.095f, 0.03f).turn_z(5).at(0.03f, 0.13f, -0.184f).repeat(5, 0, 0, 0.092f);

    const auto reclined = [](Shape& shape) { shape.turn_z(10).at(-0.24f, 0.1f, 0); };
    const Outline back = rounded({{0.25f, 0}, {0.25f, 0.74f}, {-0.25f, 0.74f}, {-0.25f, 0}}, 0.16f, 4, Ends::Open);
    reclined(model.side(alloy, back, 0.04f, 0.012f));
    reclined(model.block(hide, 0.09f, 0.56f, 0.095f, 0.03f).at(0.05f, 0.1f, -0.138f).repeat(4, 0, 0, 0.092f));
    reclined(bar(model, ivory, offset(back, 0.012f, Ends::Open), 0.036f).turn_y(90).at(0.03f, 0, 0));

    // Drilled sides, as on an aircraft's seat.
    const Outline cheek =
        rounded({{-0.26f, 0.09f}, {0.28f, 0.09f}, {0.26f, 0.28f}, {-0.12f, 0.33f}, {-0.31f, 0.6f}}, 0.08f, 3);
    model.front(alloy, cheek, 0.03f, 0.01f).at(0, 0, 0.257f).and_mirror_z();
    drum_z(model, soot, 0.036f, 0.24f, 0.275f, 10).at(-0.15f, 0.2f, 0).repeat(4, 0.11f, 0, 0).and_mirror_z();
}

void build_pipes(PartGeometry& part) {
    Modeller& model = part.fixed;
    const auto on_both_sides = [](Shape& shape) { shape.at(0, 0, 0.88f).and_mirror_z(); };
    const Outline megaphone{{0.03f, -0.65f}, {0.06f, -0.6f}, {0.065f, 0.4f},
                            {0.095f, 0.65f}, {0.08f, 0.65f}, {0.06f, 0.58f}};
    on_both_sides(model.lathe(chrome, megaphone, 14).turn_z(90));
    on_both_sides(drum_x(model, soot, 0.068f, -0.625f, -0.58f));
    on_both_sides(drum_x(model, red_enamel, 0.088f, -0.36f, 0.1f));
    on_both_sides(drum_x(model, brass, 0.094f, -0.33f, -0.295f).repeat(2, 0.365f, 0, 0));

    // The headers rise to a flange on the sill.
    Shape& header = bent_bar(model, copper, {{0, 0}, {0, 0.2f}, {0.12f, 0.2f}}, 0.032f, 0.09f);
    on_both_sides(header.turn_y(90).turn_z(-22).at(0.17f, 0, 0).repeat(4, 0.125f, 0, 0));
    model.box(iron, 0.5f, 0.1f, 0.02f).at(0.43f, 0.185f, 0.76f).and_mirror_z();
    // The cross pipe dips under the frame rails.
    bent_bar(model, alloy, {{-0.88f, 0}, {-0.68f, -0.06f}, {0.68f, -0.06f}, {0.88f, 0}}, 0.048f, 0.1f)
        .turn_y(90)
        .at(0.22f, 0, 0);
    part.rest = rotation_about(x_axis, radians(180));
}

void build_cage(PartGeometry& part) {
    constexpr float floor_y = -0.83f;
    constexpr float top_y = 0.56f;
    constexpr float tube_radius = 0.04f;
    Modeller& model = part.fixed;
    // The feet stand outside the seats, and the hoops lean in above them.
    const auto as_hoops = [](Shape& shape) {
        shape.at(0, -floor_y, 0).turn_x(-3).at(0, floor_y, 0.715f).and_mirror_z();
    };
    const Outline hoop{{-0.5f, floor_y}, {-0.54f, top_y}, {0.26f, top_y}, {0.5f, 0}, {0.5f, floor_y}};
    as_hoops(bent_bar(model, yellow_enamel, hoop, tube_radius, 0.2f));
    as_hoops(bar(model, yellow_enamel, {{-0.52f, -0.15f}, {0.5f, -0.66f}}, tube_radius * 0.85f));
    as_hoops(drum_x(model, rubber, 0.058f, -0.3f, 0.04f, 10).at(0, top_y, 0));
    model.block(iron, 0.14f, 0.03f, 0.1f).at(0.5f, floor_y, 0.7f).and_mirror_x().and_mirror_z();
    drum_z(model, yellow_enamel, tube_radius, -0.645f, 0.645f, 8).at(-0.48f, top_y - 0.05f, 0).repeat(2, 0.73f, 0, 0);
    model.tube(yellow_enamel, {{-0.48f, top_y - 0.05f, 0.6f}, {0.25f, top_y - 0.05f, 0}}, tube_radius * 0.85f)
        .and_mirror_z();
}

void build_spoiler(PartGeometry& part) {
    constexpr float deck_slope_degrees = 6;
    Modeller& model = part.fixed;
    const auto aloft = [](Shape& shape) { shape.turn_z(-10).at(-0.3f, 0.48f, 0); };
    const Outline aerofoil =
        rounded({{0.28f, 0.03f}, {0.24f, -0.06f}, {-0.05f, -0.04f}, {-0.27f, 0.04f}, {-0.05f, 0.02f}}, 0.06f, 3);
    aloft(model.front(red_enamel, aerofoil, 1.66f));
    aloft(model.front(ivory, offset(aerofoil, -0.003f), 0.14f).at(0, 0, 0.12f).and_mirror_z());
    const Outline fin = rounded({{0.32f, -0.1f}, {0.24f, 0.08f}, {-0.36f, 0.19f}, {-0.28f, -0.1f}}, 0.05f, 3);
    aloft(model.front(ivory, fin, 0.03f, 0.01f).at(0, 0, 0.84f).and_mirror_z());

    bar(model, chrome, {{0.08f, 0.02f}, {-0.17f, 0.44f}}, 0.024f).at(0, 0, 0.6f).and_mirror_z();
    bar(model, chrome, {{-0.09f, 0.01f}, {-0.38f, 0.47f}}, 0.024f).at(0, 0, 0.6f).and_mirror_z();
    model.block(iron, 0.3f, 0.035f, 0.1f).turn_z(deck_slope_degrees).at(0, 0, 0.6f).and_mirror_z();
    part.rest = rotation_about(z_axis, radians(-deck_slope_degrees));
}

void build_pushbar(PartGeometry& part) {
    Modeller& model = part.fixed;
    // The uprights clear the frame rails between them and the headlamps above.
    const Outline upright{{0, -0.1f},    {0.2f, -0.3f}, {0.38f, -0.3f}, {0.38f, 0.3f},
                          {0.32f, 0.4f}, {0.26f, 0.4f}, {0.22f, 0.06f}, {0, 0.06f}};
    model.front(iron, upright, 0.06f, 0.012f).at(0, 0, 0.49f).and_mirror_z();
    drum_z(model, chrome, 0.036f, -0.49f, 0.49f, 10).at(0.31f, 0.14f, 0).repeat(2, 0, 0.18f, 0);
    model.box(yellow_enamel, 0.1f, 0.24f, 1.5f, 0.03f).at(0.38f, -0.12f, 0);
    const Outline chevron{{0.06f, -0.121f}, {0.17f, -0.121f}, {0.29f, 0.09f}, {0.18f, 0.09f}};
    model.side(soot, chevron, 0.106f)
        .scale(1, 0.85f, 1)
        .at(0.38f, -0.107f, -0.02f)
        .repeat(3, 0, 0, 0.22f)
        .and_mirror_z();
}

}  // namespace yard::hotrod::models
