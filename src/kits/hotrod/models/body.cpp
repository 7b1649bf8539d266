#include "kits/hotrod/models/common.h"
#include "kits/hotrod/models/pieces.h"

namespace yard::hotrod::models {
namespace {

constexpr float arch_radius = 0.56f;
constexpr float axle_x = 1.35f;
constexpr float flank_z = 0.75f;
/// The shader shows a glow of 1 as three times the surface's colour, and the lamps are to be 2.2 times.
constexpr float headlamp_glow = 2.2f / 3;

/// From the side. The engine tray and the cabin are open notches, so that what is missing from them shows.
Outline profile() {
    return joined({{{-2.2f, 0}},
                   arc({-axle_x, 0}, arch_radius, 180, 0, 14),
                   arc({axle_x, 0}, arch_radius, 180, 0, 14),
                   {{2.2f, 0}, {2.25f, 0.85f}, {2, 0.95f}, {2, 0.66f}, {0.85f, 0.66f}, {0.85f, 1.05f}, {0.55f, 1.15f}},
                   {{0.5f, 0.25f}, {-0.7f, 0.25f}, {-0.75f, 1.1f}, {-1.7f, 1}, {-2.2f, 0.7f}}});
}

/// The surfaces that age together.
struct BodyMaterials {
    Material paint;
    Material lettering;
    Material bare_metal;
};

/// Moves what was modelled on y = 0 onto the slope of the tail, with its origin in the middle.
Shape& on_boot(Shape& shape) { return shape.turn_z(31).at(-1.95f, 0.85f, 0); }

/// Moves what was modelled on z = 0 onto both flanks.
Shape& on_flanks(Shape& shape, float x, float y) { return shape.at(x, y, flank_z).and_mirror_z(); }

Shape& rivet(Modeller& model) { return model.ball(alloy, 0.016f, 8); }

void add_grille(Modeller& model) {
    const Outline shield =
        rounded({{0, -0.2f}, {0.3f, -0.04f}, {0.38f, 1.06f}, {-0.38f, 1.06f}, {-0.3f, -0.04f}}, 0.2f, 4);
    const Outline mouth = offset(shield, 0.06f);
    model.side(brass, shield, 0.31f, 0.04f).at(2.175f, 0, 0);
    model.side(soot, mouth, 0.02f).at(2.325f, 0, 0);
    model.sweep(chrome, circle(0.022f, 7), mouth, Ends::Joined).turn_x(-90).turn_y(90).at(2.335f, 0, 0);
    // The bars are sunk deep, or from the side they would merge into one blank sheet.
    for (int index = -5; index <= 5; ++index) {
        const float z = 0.052f * index;
        const float inset = 1.1f * z * z;
        model.tube(chrome, {{2.33f, inset - 0.08f, z * 0.76f}, {2.33f, 1 - inset * 0.7f, z}}, 0.012f, 8);
    }
    drum_x(model, red_enamel, 0.05f, 2.33f, 2.37f).at(0, 0.97f, 0);
    model.cylinder(chrome, 0.055f, 0.05f, 8, 0.012f).at(2.18f, 1.06f, 0);
    model.front(chrome, {{0.08f, 0}, {0.1f, 0.05f}, {-0.13f, 0.13f}, {-0.03f, 0}}, 0.025f, 0.008f).at(2.18f, 1.1f, 0);
}

void add_lamps(Modeller& model) {
    const auto on_nose = [](Shape& shape) { shape.turn_z(-90).at(2.4f, 0.8f, 0.57f).and_mirror_z(); };
    on_nose(model.lathe(chrome, arc({0, 0}, 0.16f, -90, 0, 5), 20).scale(1, 1.45f, 1));
    on_nose(ring(model, brass, 0.152f, 0.02f));
    on_nose(model.ball(palette::lit(0xfff1cf, headlamp_glow, Lamp::Head), 0.14f, 16).scale(1, 0.4f, 1));
    bent_bar(model, iron, {{2.2f, 0.52f}, {2.33f, 0.52f}, {2.33f, 0.68f}}, 0.025f, 0.08f)
        .at(0, 0, 0.57f)
        .and_mirror_z();

    const auto on_tail = [](Shape& shape) { shape.at(-2.2f, 0.56f, 0.58f).and_mirror_z(); };
    on_tail(drum_x(model, chrome, 0.085f, -0.07f, 0.01f));
    on_tail(model.ball(palette::lit(0xd8281c, 0.7f, Lamp::Brake), 0.068f).scale(1.7f, 1, 1).at(-0.06f, 0, 0));
}

void add_engine_bay(Modeller& model, const BodyMaterials& materials) {
    model.block(iron, 1.13f, 0.008f, 1.36f).at(1.425f, 0.657f, 0);
    model.block(soot, 0.9f, 0.012f, 0.09f).at(1.42f, 0.657f, -0.02f).repeat(2, 0, 0, 0.34f);
    drum_z(model, brass, 0.025f, 0, 0.025f, 6)
        .turn_x(-90)
        .at(1.08f, 0.66f, -0.02f)
        .repeat(2, 0.68f, 0, 0)
        .repeat(2, 0, 0, 0.34f);
    model.block(materials.bare_metal, 0.016f, 0.34f, 1.36f).at(0.85f, 0.67f, 0);
    rivet(model).at(0.858f, 0.97f, -0.63f).repeat(10, 0, 0, 0.14f);
    // The back of the radiator.
    model.block(soot, 0.02f, 0.26f, 0.62f).at(2, 0.67f, 0);
    model.box(copper, 0.03f, 0.012f, 0.58f, 0).at(2, 0.7f, 0).repeat(6, 0, 0.04f, 0);
}

/// A tray and two loose leads say what belongs here.
void add_battery_tray(Modeller& model) {
    model.sweep(yellow_enamel, rectangle(0.02f, 0.04f), rectangle(0.34f, 0.24f), Ends::Joined).at(1.15f, 0.67f, -0.5f);
    const Outline lead{{0.85f, 0.9f}, {0.93f, 0.9f}, {0.9f, 0.69f}, {0.98f, 0.69f}};
    bent_bar(model, red_enamel, lead, 0.014f, 0.08f).at(0, 0, -0.55f);
    bent_bar(model, soot, lead, 0.014f, 0.08f).at(0, 0, -0.46f);
}

void add_windscreen(Modeller& model, const BodyMaterials& materials) {
    // The scuttle is crowned, so that the frame does not stand on a flat plank.
    model.ball(materials.paint, 1, 16).scale(0.16f, 0.075f, 0.7f).turn_z(-18).at(0.69f, 1.095f, 0);
    const auto on_cowl = [](Shape& shape) { shape.turn_y(90).turn_z(16).at(0.64f, 1.1f, 0); };
    on_cowl(bent_bar(model, chrome, {{-0.67f, 0}, {-0.63f, 0.33f}, {0.63f, 0.33f}, {0.67f, 0}}, 0.024f, 0.1f));
    on_cowl(model.block(chrome, 0.025f, 0.33f, 0.025f, 0.006f));
    // A wing mirror for the driver.
    bar(model, chrome, {{0.72f, 1.02f}, {0.88f, 1.16f}}, 0.012f).turn_y(90).at(0.66f, 0, 0);
    drum_x(model, chrome, 0.065f, 0.64f, 0.675f).at(0, 1.2f, -0.9f);
}

void add_dashboard(Modeller& model) {
    model.box(palette::satin(0x7a4426), 0.1f, 0.22f, 1.24f, 0.035f).at(0.52f, 1.01f, 0);
    const auto as_dials = [](Shape& shape) { shape.at(0.47f, 1.02f, -0.08f).repeat(3, 0, 0, 0.17f); };
    as_dials(drum_x(model, brass, 0.068f, -0.015f, 0.01f));
    as_dials(drum_x(model, palette::lit(palette::cream, 0.25f, Lamp::Head), 0.054f, -0.02f, 0));
    as_dials(model.block(red_enamel, 0.046f, 0.048f, 0.009f, 0).turn_x(-40));
}

void add_controls(Modeller& model) {
    const auto on_column = [](Shape& shape) { shape.turn_z(62).at(0.2f, 1.02f, -0.36f); };
    on_column(ring(model, ivory, 0.18f, 0.022f));
    on_column(model.box(chrome, 0.17f, 0.01f, 0.035f, 0).at(0.09f, 0, 0).repeat_around_y(3));
    on_column(model.ball(red_enamel, 0.04f, 8));
    on_column(model.cylinder(iron, 0.024f, 0.4f, 8).at(0, -0.4f, 0));

    // The gear lever and the pedals.
    model.cylinder(rubber, 0.07f, 0.08f).taper(0.3f, 0.3f).at(0.3f, 0.25f, 0);
    bent_bar(model, chrome, {{0.3f, 0.3f}, {0.3f, 0.62f}, {0.16f, 0.82f}}, 0.012f, 0.15f);
    model.ball(red_enamel, 0.042f).at(0.16f, 0.82f, 0);
    model.box(alloy, 0.02f, 0.11f, 0.07f).turn_z(-30).at(0.46f, 0.36f, -0.48f).repeat(3, 0, 0, 0.12f);
}

void add_cabin_lining(Modeller& model) {
    model.box(palette::rough(0xa87a4c), 1.18f, 0.02f, 0.185f, 0.006f).at(-0.1f, 0.246f, -0.6f).repeat(7, 0, 0, 0.2f);
    model.block(leather, 0.05f, 0.76f, 0.155f).turn_z(3.4f).at(-0.705f, 0.29f, -0.56f).repeat(8, 0, 0, 0.16f);
    model.block(iron, 0.02f, 0.66f, 1.36f).turn_z(-3.2f).at(0.5f, 0.26f, 0);
}

void add_deck(Modeller& model, const BodyMaterials& materials) {
    // A fairing behind each seat, sunk to its middle in the deck.
    const auto behind_seats = [](Shape& shape) { shape.turn_z(96).at(-0.79f, 1.08f, 0.34f).and_mirror_z(); };
    behind_seats(
        model.lathe(materials.paint,
                    {{0.18f, -0.03f}, {0.22f, 0.02f}, {0.215f, 0.2f}, {0.17f, 0.48f}, {0.09f, 0.76f}, {0, 0.9f}}, 20));
    behind_seats(model.ball(leather, 0.16f).scale(1, 0.3f, 1).at(0.02f, -0.03f, 0));
    // The filler cap.
    model.cylinder(brass, 0.065f, 0.07f, 10, 0.015f).at(-1.35f, 1.03f, 0);
    model.block(chrome, 0.15f, 0.025f, 0.025f).turn_y(30).at(-1.35f, 1.1f, 0);
}

void add_boot_lid(Modeller& model, const BodyMaterials& materials) {
    on_boot(model.box(soot, 0.5f, 0.008f, 1.2f, 0));
    on_boot(model.box(materials.paint, 0.47f, 0.05f, 1.17f));
    on_boot(model.box(materials.paint, 0.045f, 0.03f, 0.2f, 0.01f)
                .turn_z(-25)
                .at(-0.16f, 0.028f, 0.13f)
                .repeat(5, 0.08f, 0, 0)
                .and_mirror_z());
    on_boot(model.box(leather, 0.56f, 0.07f, 0.07f, 0.008f).at(0, 0, 0.42f).and_mirror_z());
    on_boot(model.box(brass, 0.07f, 0.02f, 0.1f).at(-0.1f, 0.036f, 0.42f).and_mirror_z());
}

/// It hangs by one screw.
void add_number_plate(Modeller& model, const BodyMaterials& materials) {
    const auto askew = [](Shape& shape) { shape.turn_x(7).at(-2.21f, 0.585f, 0); };
    askew(model.box(materials.lettering.coloured(palette::yellow), 0.016f, 0.13f, 0.36f));
    askew(model.box(soot, 0.022f, 0.07f, 0.04f, 0).at(0, 0, 0.05f).repeat(2, 0, 0, 0.065f).and_mirror_z());
}

/// A beer keg, strapped on.
void add_fuel_tank(Modeller& model, const BodyMaterials& materials) {
    const auto behind_tail = [](Shape& shape) { shape.turn_x(90).at(-2.37f, 0.3f, 0).and_mirror_z(); };
    behind_tail(model.lathe(materials.bare_metal,
                            {{0.19f, 0}, {0.185f, 0.15f}, {0.155f, 0.38f}, {0.13f, 0.38f}, {0.13f, 0.35f}}, 20));
    behind_tail(model.cylinder(red_enamel, 0.19f, 0.05f, 20, 0.008f).at(0, 0.18f, 0));
}

void add_panel_work(Modeller& model, const BodyMaterials& materials) {
    on_flanks(bar(model, materials.paint, arc({axle_x, 0}, arch_radius + 0.03f, 180, 0, 14), 0.038f).and_mirror_x(), 0,
              0);
    const Outline cockpit{{0.6f, 1.1f}, {0.54f, 0.22f}, {-0.74f, 0.22f}, {-0.79f, 1.06f}};
    bent_bar(model, leather, cockpit, 0.032f, 0.08f).at(0, 0, flank_z - 0.012f).and_mirror_z();
    on_flanks(bent_bar(model, chrome, {{-0.86f, 1.03f}, {-1.69f, 0.94f}, {-2.14f, 0.67f}}, 0.012f, 0.2f), 0, 0);
    on_flanks(model.box(materials.paint, 0.15f, 0.035f, 0.05f, 0.012f).turn_x(-30).repeat(5, 0, 0.065f, 0), 0.72f,
              0.66f);
    on_flanks(rivet(model).repeat(8, 0.004f, 0.105f, 0), 2.13f, 0.08f);
    on_flanks(rivet(model).repeat(6, 0, 0.1f, 0), -2.12f, 0.08f);

    // A patch over the worst of the rot.
    on_flanks(model.box(materials.bare_metal, 0.28f, 0.18f, 0.016f).turn_z(14), -1.72f, 0.7f);
    on_flanks(rivet(model).at(-0.11f, -0.06f, 0.005f).repeat(3, 0.11f, 0, 0).repeat(2, 0, 0.12f, 0).turn_z(14), -1.72f,
              0.7f);
}

void add_race_number(Modeller& model, const BodyMaterials& materials) {
    constexpr Vec2 centre{-1.08f, 0.795f};
    on_flanks(drum_z(model, materials.lettering, 0.18f, 0, 0.006f, 28), centre.x, centre.y);
    const Outline seven{{-0.08f, 0.115f},   {0.09f, 0.115f}, {0.09f, 0.07f}, {0.01f, -0.125f},
                        {-0.055f, -0.125f}, {0.025f, 0.06f}, {-0.08f, 0.06f}};
    // Turned for the far side, since a mirror image would read backward.
    for (const float turn : {0.0f, 180.0f}) {
        model.front(soot, seven, 0.02f).at(0, 0, flank_z).turn_y(turn).at(centre.x, centre.y, 0);
    }
}

/// The rails kick up over each axle.
void add_frame(Modeller& model) {
    const Outline rail{{0, 0}, {0.8f, 0}, {1.1f, 0.22f}, {1.6f, 0.22f}, {1.9f, 0}, {2.2f, 0}, {2.36f, -0.05f}};
    bar(model, iron, rail, 0.055f, 6).at(0, 0, 0.4f).and_mirror_x().and_mirror_z();
    drum_z(model, chrome, 0.03f, -0.5f, 0.5f, 8).at(-2.33f, -0.04f, 0);
}

/// From a little above the lamps, or the ground would be lit too nearly edge on to show them.
void add_beams(Modeller& model) {
    for (const float side : {-1.0f, 1.0f}) {
        model.light({.position = {2.3f, 1.7f, 0.57f * side},
                     .colour = 0xfff6e4,
                     .strength = 3.4f,
                     .range_m = 22,
                     .direction = {1, -0.18f, 0.1f * side},
                     .cone_degrees = 29,
                     .lamp = Lamp::Head});
    }
    model.light(
        {.position = {-2.9f, 0.8f, 0}, .colour = 0xff3020, .strength = 0.8f, .range_m = 2.6f, .lamp = Lamp::Brake});
}

/// Modelled about the middle of an axle, and copied to all four corners.
void at_corners(Shape& shape) { shape.at(axle_x, hotrod::wheel_radius_m, 0).and_mirror_x().and_mirror_z(); }

}  // namespace

void build_body(Modeller& model, const hotrod::Finish& finish) {
    const float rust = finish.rust_percent / 100.0f;
    const BodyMaterials materials{
        .paint = {.colour = finish.paint, .roughness = 0.38f, .metalness = 0.55f, .rust = rust, .clear_coat = 1},
        .lettering = {.colour = palette::cream, .roughness = 0.45f, .rust = rust * 0.5f, .clear_coat = 1},
        .bare_metal = {.colour = 0xaeb2b4, .roughness = 0.45f, .metalness = 0.55f, .rust = rust * 0.5f},
    };
    model.front(materials.paint, profile(), 2 * flank_z, 0.04f);
    add_grille(model);
    add_lamps(model);
    add_engine_bay(model, materials);
    add_battery_tray(model);
    add_windscreen(model, materials);
    add_dashboard(model);
    add_controls(model);
    add_cabin_lining(model);
    add_deck(model, materials);
    add_boot_lid(model, materials);
    add_number_plate(model, materials);
    add_fuel_tank(model, materials);
    add_panel_work(model, materials);
    add_race_number(model, materials);
    add_frame(model);
}

void build_axles(Modeller& model) {
    at_corners(drum_z(model, iron, 0.05f, -0.02f, 0.72f, 8));
    at_corners(drum_z(model, iron, 0.21f, 0.7f, 0.73f));
    at_corners(drum_z(model, red_enamel, 0.18f, 0.73f, 0.84f));
    at_corners(drum_z(model, alloy, 0.045f, 0.84f, 0.98f, 10));
    at_corners(model.cylinder(chrome, 0.017f, 0.07f, 6).at(0.11f, 0.84f, 0).repeat_around_y(5).turn_x(90));
    // A damper in a coil spring. It runs on into the body, which leans.
    at_corners(model.cylinder(chrome, 0.028f, 0.58f, 8).at(0, 0, 0.58f));
    std::vector<Vec3> coil;
    for (const Vec2 point : arc({0, 0}, 0.07f, 0, 6 * 360, 48)) coil.push_back(at_height(point, 0.009f * coil.size()));
    Shape& spring = model.tube(yellow_enamel, coil, 0.018f, 4).at(0, 0.09f, 0.58f);
    spring.crease_degrees = 100;
    at_corners(spring);
    model.ball(iron, 0.16f).at(-axle_x, hotrod::wheel_radius_m, 0);
    add_beams(model);
}

}  // namespace yard::hotrod::models
