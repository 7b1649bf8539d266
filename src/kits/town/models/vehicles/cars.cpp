#include "kits/town/models/props/lettering.h"
#include "kits/town/models/vehicles/equipment.h"
#include "kits/town/models/vehicles/projector.h"
#include "kits/town/models/vehicles/wheel.h"

namespace yard::models::vehicles {

using namespace palette;

namespace {

float roof_rear_z(const BodyShell& shell) { return shell.cabin_extent(shell.eave_y).y; }
float roof_front_z(const BodyShell& shell) { return shell.cabin_extent(shell.eave_y).z; }
float roof_middle_z(const BodyShell& shell) { return (roof_rear_z(shell) + roof_front_z(shell)) / 2; }

void add_sunroof(Modeller& model, const BodyShell& shell, float length) {
    const float z = roof_front_z(shell) - 0.28f - length / 2;
    Projector roof = Projector::above(model, shell.roof);
    roof.panel(trim, 0, z, 1.05f, length + 0.05f, 0.12f, 1);
    roof.panel(car_glass, 0, z, 1, length, 0.1f, 2);
}

void add_wipers(Modeller& model, const BodyShell& shell) {
    const float y = shell.design.hull.belt_y + 0.12f;
    model.box(trim, 0.46f, 0.025f, 0.03f, 0)
        .turn_z(8)
        .at(-0.28f, y, shell.cabin_extent(y).z + 0.012f)
        .repeat(2, 0.6f, 0, 0);
}

void add_boot_lid(Modeller& model, const BodyShell& shell) {
    const float front = shell.design.cabin.rear_z + 0.1f;
    const float rear = shell.tail_z + 0.24f;
    Projector::above(model, shell.hull)
        .panel(shut_line, 0.62f * shell.half_width, (front + rear) / 2, 0.022f, front - rear)
        .and_mirror_x();
    Projector(model, shell.hull, 180).panel(shut_line, 0, 0.74f, 1.3f * shell.half_width, 0.022f);
    model.box(alloy, 0.42f, 0.06f, 0.07f).at(0, shell.design.hull.belt_y - 0.42f, shell.tail_z - 0.01f);
}

Shape& add_exhaust(Modeller& model, const BodyShell& shell) {
    return model.lathe(steel, {{0.065, 0}, {0.065, 0.3}}, 8)
        .turn_x(90)
        .at(0.55f * shell.half_width, shell.sill_y - 0.04f, shell.back_z - 0.1f);
}

/// What every car with a boot has.
void add_saloon_details(Modeller& model, const BodyShell& shell) {
    add_wipers(model, shell);
    add_boot_lid(model, shell);
    add_exhaust(model, shell);
}

void add_roof_rails(Modeller& model, const BodyShell& shell, const Material& material) {
    const float top = shell.size.y - 0.04f;
    const float foot = shell.eave_y + 0.06f;
    const float rear = roof_rear_z(shell) + 0.2f;
    const float front = roof_front_z(shell) - 0.25f;
    model
        .tube(material, {{0, foot, rear}, {0, top, rear + 0.14f}, {0, top, front - 0.14f}, {0, foot, front}}, 0.045f, 6)
        .at(0.7f, 0, 0)
        .and_mirror_x();
}

/// From nose to tail, `x` either side of the middle.
void add_racing_stripes(Modeller& model, const BodyShell& shell, const Material& material, float x, float width) {
    for (const Shape* surface : {&shell.hull, &shell.roof}) {
        Projector::above(model, *surface).panel(material, x, 0, width, shell.size.z, 0, 2).and_mirror_x();
    }
}

}  // namespace

void add_light_bar(Modeller& model, const BodyShell& shell, const Material& left, const Material& right) {
    const float y = shell.design.cabin.roof_y;
    const float z = roof_middle_z(shell);
    model.block(trim, 1.4f, 0.1f, 0.36f).at(0, y - 0.06f, z);
    model.block(white_paint, 0.3f, 0.13f, 0.28f, 0).at(0, y + 0.02f, z);
    model.block(left, 0.52f, 0.17f, 0.32f, 0.05f).at(0.41f, y + 0.02f, z);
    model.block(right, 0.52f, 0.17f, 0.32f, 0.05f).at(-0.41f, y + 0.02f, z);
}

void equip_sedan(Modeller& model, const BodyShell& shell) {
    add_saloon_details(model, shell);
    add_sunroof(model, shell, 0.5f);
}

void equip_suv(Modeller& model, const BodyShell& shell) {
    add_roof_rails(model, shell, trim);
    model.box(trim, 1.4f, 0.05f, 0.09f, 0)
        .at(0, shell.size.y - 0.05f, roof_middle_z(shell) - 0.58f)
        .repeat(3, 0, 0, 0.55f);
    model.place(wheel_of(0.42f), 0, 1.1f, 0.175f - shell.size.z / 2, 90);
}

void equip_luxury_suv(Modeller& model, const BodyShell& shell) {
    add_roof_rails(model, shell, alloy);
    add_sunroof(model, shell, 1.3f);
    add_wipers(model, shell);
    add_exhaust(model, shell).and_mirror_x();
    Projector::beside(model, shell.hull).panel(alloy, 0, 0.6f, 1.5f, 0.07f).and_mirror_x();
}

void equip_taxi(Modeller& model, const BodyShell& shell) {
    constexpr float square = 0.13f;
    add_saloon_details(model, shell);
    for (const float row : {0.0f, square}) {
        model.box(trim, 2 * shell.half_width + 0.012f, square, square, 0)
            .at(0, 0.78f + row, row - 4.5f * square)
            .repeat(5, 0, 0, 2 * square);
    }
    Modeller sign;
    sign.block(trim, 1.16f, 0.08f, 0.5f).at(0, -0.04f, 0);
    sign.block(lit(white, 0.12f), 1.1f, 0.36f, 0.46f, 0.04f).taper(0.9f, 0.4f);
    add_lettering(sign, trim, "TAXI", 0.21f).turn_x(-21).at(0, 0.19f, 0.163f).repeat_around_y(2);
    model.place(sign, 0, shell.size.y - 0.36f, roof_middle_z(shell));
}

void equip_police(Modeller& model, const BodyShell& shell) {
    add_saloon_details(model, shell);
    add_light_bar(model, shell, red_beacon, blue_beacon);
    Projector::beside(model, shell.hull).panel(white_paint, -0.1f, 1, 1.9f, 1.2f).and_mirror_x();
    add_lettering(model, satin(navy), "POLICE", 0.26f)
        .at(0, 0.78f, shell.half_width + 0.024f)
        .turn_y(90)
        .repeat_around_y(2);
    Projector::above(model, shell.hull).cast(white_paint, {{-0.72, 0.9}, {0.72, 0.9}, {0.5, 2.28}, {-0.5, 2.28}}, 2);
    model.box(trim, 0.09f, 0.55f, 0.12f).at(0.4f, 0.8f, shell.nose_z + 0.045f).and_mirror_x();
    model.box(trim, 0.8f, 0.07f, 0.07f, 0).at(0, 0.98f, shell.nose_z + 0.06f);
}

void equip_hatchback(Modeller& model, const BodyShell& shell) {
    add_racing_stripes(model, shell, white_paint, 0.14f, 0.18f);
    add_exhaust(model, shell).and_mirror_x();
    model.box(paint, 1.14f, 0.06f, 0.36f).turn_x(10).at(0, shell.eave_y + 0.02f, roof_rear_z(shell) - 0.04f);
}

void equip_sports_sedan(Modeller& model, const BodyShell& shell) {
    const float y = shell.design.hull.belt_y;
    const float z = shell.tail_z + 0.22f;
    add_exhaust(model, shell).and_mirror_x();
    add_racing_stripes(model, shell, trim, 0.15f, 0.3f);
    model.box(paint, 0.5f, 0.16f, 0.5f, 0.05f).turn_x(-4).at(0, y + 0.02f, 1.25f);
    model.box(rubber, 0.38f, 0.06f, 0.02f, 0).at(0, y + 0.05f, 1.495f);
    model.box(trim, 0.06f, 0.4f, 0.16f, 0).turn_x(-15).at(0.5f, y + 0.1f, z + 0.06f).and_mirror_x();
    model.box(trim, 1.8f, 0.06f, 0.34f).turn_x(10).at(0, y + 0.3f, z);
    model.box(paint, 0.05f, 0.18f, 0.42f).at(0.91f, y + 0.3f, z).and_mirror_x();
}

void equip_van(Modeller& model, const BodyShell& shell) {
    add_wipers(model, shell);
    add_sunroof(model, shell, 0.45f);
    model.box(white_paint, 0.09f, 0.06f, 1.6f).at(-0.45f, shell.design.cabin.roof_y, -0.9f).repeat(4, 0.3f, 0, 0);
    Projector::beside(model, shell.hull).panel(white_paint, 0, 1.2f, shell.size.z - 0.9f, 0.11f).and_mirror_x();
    Projector(model, shell.hull, 180).panel(shut_line, 0, 1, 0.022f, 1);
}

}  // namespace yard::models::vehicles
