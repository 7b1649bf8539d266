#include "kits/town/models/props/lettering.h"
#include "kits/town/models/props/props.h"

namespace yard::models::props {
namespace {

using namespace palette;

constexpr float post_height = 2.375f;
constexpr float post_foot_radius = 0.125f;
/// From the middle of the post to the front of its plate.
constexpr float plate_reach = 0.255f;

Shape& add_post(Modeller& model) { return add_pole(model, satin(silver), post_foot_radius, 0.055f, post_height); }

/// A bordered plate that faces +Z from z = 0, on two brackets. The outline runs anticlockwise.
Modeller plate_of(const Outline& outline, const Material& border, float border_width, const Material& field) {
    Modeller plate;
    plate.front(steel, offset(outline, 0.005f), 0.03f).at(0, 0, -0.05f);
    plate.front(border, outline, 0.04f).at(0, 0, -0.026f);
    plate.front(field, offset(outline, border_width), 0.01f).at(0, 0, -0.008f);
    plate.box(ironwork, 0.15f, 0.06f, 0.28f, 0.015f).at(0, -0.1f, -0.195f).repeat(2, 0, 0.2f, 0);
    return plate;
}

/// Faces -X, with its middle at `y`.
void mount(Modeller& model, const Modeller& plate, const maps::Asset& asset, float y) {
    const float front = -asset.size.x / 2;
    add_post(model).at(front + plate_reach + 0.006f, 0, 0);
    model.place(plate, front, y, 0, -90);
}

/// Points toward +X from the origin, and reads from both sides.
Modeller blade_of(std::string_view name, const Material& field) {
    constexpr float middle = 0.45f;
    const Outline outline{{-0.39, -0.115}, {0.32, -0.115}, {0.405, 0}, {0.32, 0.115}, {-0.39, 0.115}};
    Modeller blade;
    blade.front(satin(white), outline, 0.05f).at(middle, 0, 0);
    blade.front(field, offset(outline, 0.018f), 0.058f).at(middle, 0, 0);
    add_lettering(blade, satin(white), name, 0.14f)
        .scale(0.95f, 1, 1)
        .at(0, 0, 0.033f)
        .repeat_around_y(2)
        .at(middle - 0.02f, 0, 0);
    blade.cylinder(ironwork, 0.075f, 0.16f, 10).at(0, -0.08f, 0);
    return blade;
}

}  // namespace

Shape& add_pole(Modeller& model, const Material& material, float foot_radius, float radius, float height) {
    const float collar = 1.45f * radius;
    return model.lathe(material,
                       {{foot_radius, 0},
                        {foot_radius, 0.07},
                        {collar, 0.14},
                        {collar, 0.45},
                        {radius, 0.52},
                        {radius, height - 0.05f},
                        {0.5f * radius, height}},
                       12);
}

void build_sign_post(Modeller& model, const maps::Asset& /*asset*/) {
    add_post(model);
    model.cylinder(ironwork, 0.072f, 0.06f, 12).at(0, 1.95f, 0).repeat(2, 0, 0.22f, 0);
}

void build_warning_sign(Modeller& model, const maps::Asset& asset) {
    constexpr float corner = 0.405f;
    const float half = asset.size.z / 2;
    Modeller plate = plate_of(rounded(circle(corner, 4), 0.105f, 4), satin(charcoal), 0.025f, satin(yellow));
    plate.box(satin(charcoal), 0.05f, 0.24f, 0.01f, 0).taper(1.7f, 1).at(0, 0.06f, -0.004f);
    plate.front(satin(charcoal), circle(0.042f, 8), 0.01f).at(0, -0.14f, -0.004f);
    mount(model, plate, asset, asset.size.y - half);
}

void build_stop_sign(Modeller& model, const maps::Asset& asset) {
    const float half = asset.size.z / 2;
    Modeller plate =
        plate_of(rounded(rectangle(2 * half, 2 * half), 0.586f * half, 1), satin(white), 0.03f, satin(0xd62f28));
    add_lettering(plate, satin(white), "STOP", 0.21f).scale(1, 1.25f, 1);
    mount(model, plate, asset, asset.size.y - half);
}

void build_street_sign(Modeller& model, const maps::Asset& asset) {
    const float x = asset.size.x / 2 - post_foot_radius;
    add_post(model).at(x, 0, -x);
    model.place(blade_of("PARK ST", satin(green)), x, 2.19f, -x, 180);
    model.place(blade_of("OAK RD", satin(blue)), x, 1.93f, -x, -90);
}

}  // namespace yard::models::props
