// Half of each wheel is modelled lying flat, above y = 0, and mirrored, so that it fits either side of the car.
#include "kits/hotrod/models/common.h"
#include "kits/hotrod/models/pieces.h"

namespace yard::hotrod::models {
namespace {

constexpr float tread_radius = hotrod::wheel_radius_m;
constexpr int tyre_sides = 32;

void on_both_faces(Shape& shape) { shape.turn_x(90).and_mirror_z(); }

/// Also lays the wheel flat when it is loose.
void add_tyre(PartGeometry& part, float radius, float rim_radius, float width) {
    const float wall = width / 2;
    const Outline section{{rim_radius, -0.04f}, {rim_radius, -wall}, {radius, -wall},
                          {radius, wall},       {rim_radius, wall},  {rim_radius, 0.04f}};
    part.spinner.lathe(rubber, rounded(section, 0.06f, 2, Ends::Open), tyre_sides).turn_x(90);
    part.rest = rotation_about(x_axis, radians(90));
}

/// A rim whose lip is at `lip_y`, sunk to a flat centre at `floor_y`.
void add_dish(Modeller& model, const Material& material, float radius, float lip_y, float floor_y) {
    on_both_faces(model.lathe(
        material, {{radius + 0.03f, 0}, {radius + 0.02f, lip_y}, {radius - 0.015f, lip_y}, {radius - 0.04f, floor_y}},
        24));
}

}  // namespace

void build_whitewall(PartGeometry& part) {
    Modeller& model = part.spinner;
    // No rubber lies under the white band, through which it would show once they are simplified.
    add_tyre(part, tread_radius - 0.006f, 0.345f, 0.28f);
    drum_z(model, rubber, tread_radius, -0.085f, -0.055f, tyre_sides).repeat(4, 0, 0, 0.0467f);
    const Outline white_band{{0.36f, 0},      {0.36f, 0.14f}, {0.34f, 0.155f},
                             {0.27f, 0.155f}, {0.23f, 0.13f}, {0.22f, 0.05f}};
    on_both_faces(model.lathe(palette::satin(palette::white), white_band, tyre_sides));
    on_both_faces(model.lathe(red_enamel, {{0.235f, 0}, {0.23f, 0.145f}, {0.205f, 0.145f}, {0.19f, 0.1f}}, 24));
    on_both_faces(model.cylinder(soot, 0.028f, 0.01f, 8).scale(0.8f, 1, 1.7f).at(0.155f, 0.094f, 0).repeat_around_y(5));
    on_both_faces(model.lathe(chrome, {{0.115f, 0.1f}, {0.1f, 0.128f}, {0.055f, 0.146f}, {0, 0.15f}}, 16));
}

void build_slick(PartGeometry& part) {
    Modeller& model = part.spinner;
    add_tyre(part, tread_radius, 0.235f, 0.37f);
    add_dish(model, chrome, 0.235f, 0.18f, 0.07f);
    on_both_faces(model.cylinder(soot, 0.2f, 0.09f, 20));
    on_both_faces(model.block(brass, 0.2f, 0.06f, 0.055f, 0.015f).at(0.115f, 0.085f, 0).repeat_around_y(5));
    on_both_faces(model.cylinder(chrome, 0.055f, 0.175f, 6, 0.012f));
    // Blocks of yellow stand for the maker's lettering.
    on_both_faces(
        model.stripe(yellow_enamel, arc({0, 0}, 0.33f, 0, 75, 7), 0.045f).at(0, 0.187f, 0).repeat_around_y(2));
}

void build_knobbly(PartGeometry& part) {
    constexpr int lugs = 14;
    Modeller& model = part.spinner;
    add_tyre(part, tread_radius - 0.04f, 0.2f, 0.3f);
    on_both_faces(
        model.box(rubber, 0.1f, 0.1f, 0.095f, 0.012f).at(tread_radius - 0.052f, 0.115f, 0).repeat_around_y(lugs));
    model.box(rubber, 0.06f, 0.11f, 0.085f, 0)
        .at(tread_radius - 0.032f, 0, 0)
        .turn_y(180.0f / lugs)
        .repeat_around_y(lugs)
        .turn_x(90);
    add_dish(model, yellow_enamel, 0.2f, 0.155f, 0.1f);
    on_both_faces(model.cylinder(soot, 0.028f, 0.105f, 8).at(0.115f, 0, 0).repeat_around_y(6));
    on_both_faces(model.cylinder(iron, 0.06f, 0.16f, 8, 0.012f));
}

}  // namespace yard::hotrod::models
