#include "kits/town/models/props/lettering.h"
#include "kits/town/models/vehicles/equipment.h"
#include "kits/town/models/vehicles/projector.h"

namespace yard::models::vehicles {

using namespace palette;

namespace {

/// Loads rest just over the wheel arches.
constexpr float floor_y = 1.1f;

/// The stretch of chassis behind the cab.
struct Bay {
    explicit Bay(const BodyShell& shell)
        : width(2 * shell.half_width),
          front_z(shell.tail_z - 0.03f),
          rear_z(shell.back_z),
          length(front_z - rear_z),
          middle_z((front_z + rear_z) / 2) {}

    float width;
    float front_z;
    float rear_z;
    float length;
    float middle_z;
};

/// The side of a body that reaches down round the rear wheel.
Outline skirted_side(const BodyShell& shell, float top_y) {
    const Bay bay(shell);
    const Axles& axles = shell.design.axles;
    const float hem = axles.wheel_radius - 0.05f;
    return joined({{{bay.front_z, hem}, {bay.front_z, top_y}, {bay.rear_z, top_y}, {bay.rear_z, hem}},
                   arc({axles.rear_z, hem}, shell.arch_radius + 0.02f, 180, 0, 6)});
}

void add_fuel_tanks(Modeller& model, const BodyShell& shell) {
    const float rear = shell.design.axles.rear_z + shell.arch_radius + 0.12f;
    const float length = shell.tail_z - 0.1f - rear;
    if (length < 0.4f) return;
    model.cylinder(steel, 0.26f, length, 10, 0.05f).turn_x(90).at(shell.half_width - 0.27f, 0.68f, rear).and_mirror_x();
}

/// A roller door of slats that faces +Z and stands on y = 0.
Shape& add_shutter(Modeller& model, float width, int slats) {
    return model.side(steel, {{0, 0}, {0.035, 0.02}, {0.02, 0.14}, {0, 0.15}}, width).repeat(slats, 0, 0.15f, 0);
}

/// Faces +Z.
Shape& add_cross(Modeller& model, float size) {
    Shape& cross = model.box(gloss(red), size, size / 3, 0.016f, 0);
    return cross.add(Shape(cross).turn_z(90).scale(1, 1, 1.3f));
}

/// Puts a part that faces +Z on both sides of the load, so that lettering reads from either.
void put_on_flanks(Shape& part, const BodyShell& shell, float y, float z, float proud = 0) {
    part.at(0, y, shell.half_width + proud).turn_y(90).repeat_around_y(2).at(0, 0, z);
}

void add_ladder(Modeller& model, float top_y) {
    model.box(alloy, 0.08f, 0.14f, 3.9f).at(0.36f, top_y - 0.07f, -0.7f).and_mirror_x();
    model.box(alloy, 0.7f, 0.06f, 0.07f, 0).at(0, top_y - 0.07f, -2.45f).repeat(11, 0, 0, 0.35f);
    model.cylinder(trim, 0.5f, 0.4f, 12).at(0, top_y - 0.62f, -1.95f);
    model.block(paint, 0.94f, 0.22f, 0.6f, 0.04f).at(0, top_y - 0.34f, -1.95f);
    model.block(trim, 0.9f, 0.45f, 0.1f, 0).at(0, top_y - 0.58f, 0.3f);
}

}  // namespace

void equip_pickup(Modeller& model, const BodyShell& shell) {
    const Bay bay(shell);
    const float top = shell.design.hull.belt_y + 0.08f;
    const float wall_x = shell.half_width - 0.1f;
    model.side(paint, skirted_side(shell, top), 0.2f, 0.04f).at(wall_x, 0, 0).and_mirror_x();
    model.box(trim, 0.16f, 0.05f, bay.length - 0.3f).at(wall_x, top, bay.middle_z + 0.1f).and_mirror_x();
    model.block(paint, bay.width - 0.3f, top - 0.92f, 0.13f, 0.03f)
        .at(0, 0.9f, bay.rear_z + 0.08f)
        .repeat(2, 0, 0, bay.length - 0.16f);
    model.box(alloy, 0.4f, 0.07f, 0.04f, 0).at(0, top - 0.17f, bay.rear_z);
    model.block(satin(slate), bay.width - 0.3f, 0.1f, bay.length - 0.1f, 0).at(0, floor_y - 0.05f, bay.middle_z);
    model.block(trim, 0.07f, 0.03f, bay.length - 0.3f, 0)
        .at(-0.7f, floor_y + 0.04f, bay.middle_z)
        .repeat(6, 0.28f, 0, 0);
    model.box(brake_lamp, 0.22f, 0.34f, 0.2f, 0.04f).at(wall_x, top - 0.15f, bay.rear_z + 0.07f).and_mirror_x();
}

void equip_flatbed(Modeller& model, const BodyShell& shell) {
    constexpr int planks = 7;
    const Bay bay(shell);
    const float plank = (bay.width - 0.14f) / planks;
    add_fuel_tanks(model, shell);
    model.block(paint, bay.width + 0.06f, 0.18f, bay.length, 0.04f).at(0, floor_y - 0.02f, bay.middle_z);
    model.block(wood, plank - 0.025f, 0.08f, bay.length - 0.2f, 0.015f)
        .at(-plank * (planks - 1) / 2, floor_y + 0.12f, bay.middle_z)
        .repeat(planks, plank, 0, 0);
    // A rack keeps the load off the cab.
    const float top = shell.eave_y;
    const float z = bay.front_z - 0.07f;
    model.tube(
        alloy,
        {{-1, floor_y, z}, {-1, top - 0.2f, z}, {-0.8f, top, z}, {0.8f, top, z}, {1, top - 0.2f, z}, {1, floor_y, z}},
        0.055f, 6);
    model.block(alloy, 0.05f, top - floor_y, 0.05f, 0).at(-0.6f, floor_y, z).repeat(5, 0.3f, 0, 0);
}

void equip_delivery(Modeller& model, const BodyShell& shell) {
    const Bay bay(shell);
    const float height = shell.size.y - floor_y - 0.03f;
    add_fuel_tanks(model, shell);
    model.block(satin(white), bay.width, height, bay.length, 0.06f).at(0, floor_y, bay.middle_z);
    model.block(paint, bay.width + 0.05f, 0.2f, bay.length + 0.04f, 0.03f).at(0, floor_y - 0.03f, bay.middle_z);
    model.block(paint, bay.width + 0.05f, height + 0.025f, 0.16f, 0.05f)
        .at(0, floor_y, bay.rear_z + 0.07f)
        .repeat(2, 0, 0, bay.length - 0.14f);
    model.box(satin(white), bay.width - 0.4f, 0.06f, 0.12f)
        .at(0, shell.size.y - 0.03f, bay.middle_z - 1)
        .repeat(5, 0, 0, 0.5f);
    add_shutter(model, bay.width - 0.4f, 8).turn_y(180).at(0, floor_y + 0.2f, bay.rear_z - 0.012f);
    put_on_flanks(add_lettering(model, paint, "PARCELS", 0.4f), shell, 2.08f, bay.middle_z, 0.006f);
    put_on_flanks(model.box(satin(yellow), 2.5f, 0.11f, 0.012f, 0), shell, 1.66f, bay.middle_z);
    // The fairing lifts the wind over the box.
    model.side(paint, rounded({{0, 0}, {0.95, 0}, {0.55, 0.34}, {0, 0.5}}, 0.12f, 2), 1.5f, 0.05f)
        .at(0, shell.design.cabin.roof_y - 0.08f, shell.tail_z + 0.08f);
}

void equip_ambulance(Modeller& model, const BodyShell& shell) {
    const Bay bay(shell);
    const float top = shell.size.y - 0.1f;
    model.side(paint, skirted_side(shell, top), bay.width, 0.07f);
    model.box(gloss(red), bay.width + 0.012f, 0.24f, bay.length + 0.012f, 0.06f).at(0, 1.36f, bay.middle_z);
    Projector::beside(model, shell.hull).panel(gloss(red), 1, 1.2f, 2.3f, 0.13f).and_mirror_x();
    put_on_flanks(add_cross(model, 0.9f), shell, 2.12f, bay.middle_z);
    add_cross(model, 1.3f).turn_x(-90).at(0, top, bay.middle_z);
    add_light_bar(model, shell, red_beacon, blue_beacon);
    model.box(blue_beacon, 0.34f, 0.2f, 0.24f, 0.05f)
        .at(shell.half_width - 0.28f, top, bay.rear_z + 0.2f)
        .repeat(2, 0, 0, bay.length - 0.4f)
        .and_mirror_x();
    model.box(car_glass, 0.62f, 0.6f, 0.04f, 0.015f).at(0.45f, 2.1f, bay.rear_z).and_mirror_x();
    model.box(shut_line, 0.03f, 1.7f, 0.03f, 0).at(0, 1.8f, bay.rear_z);
}

void equip_fire_engine(Modeller& model, const BodyShell& shell) {
    constexpr float top = 2.2f;
    const Bay bay(shell);
    model.side(paint, skirted_side(shell, top), bay.width, 0.06f);
    model.box(steel, bay.width - 0.3f, 0.04f, bay.length - 0.3f, 0).at(0, top, bay.middle_z);
    model.box(white_paint, bay.width + 0.012f, 0.11f, bay.length - 0.14f, 0).at(0, 1.2f, bay.middle_z);
    Projector::beside(model, shell.hull).panel(white_paint, 1.2f, 1.2f, 2.4f, 0.11f).and_mirror_x();
    put_on_flanks(add_shutter(model, 0.85f, 5).at(-0.98f, 0, 0).repeat(3, 0.98f, 0, 0), shell, 1.32f, bay.middle_z);
    model.cylinder(matt(yellow), 0.1f, 2.4f, 6).turn_x(90).at(0.78f, top + 0.1f, bay.rear_z + 0.35f).and_mirror_x();
    model.cylinder(matt(yellow), 0.4f, 0.1f, 12).turn_x(-90).at(0, 1.55f, bay.rear_z + 0.02f);
    model.cylinder(steel, 0.2f, 0.12f, 8).turn_x(-90).at(0, 1.55f, bay.rear_z + 0.02f);
    add_light_bar(model, shell, blue_beacon, blue_beacon);
    add_ladder(model, shell.size.y);
}

void equip_garbage_truck(Modeller& model, const BodyShell& shell) {
    const Bay bay(shell);
    const float top = shell.size.y;
    const float hopper_z = bay.rear_z + 1.1f;
    const float length = bay.front_z - hopper_z;
    const float middle_y = (floor_y + top) / 2;
    add_fuel_tanks(model, shell);
    const Outline section = rounded(rectangle(bay.width - 0.08f, top - floor_y - 0.12f), 0.35f, 3);
    model.front(paint, section, length, 0.05f).at(0, middle_y, hopper_z + length / 2);
    model.front(paint, offset(section, -0.06f), 0.14f, 0.025f)
        .at(0, middle_y, hopper_z + 0.35f)
        .repeat(4, 0, 0, (length - 0.55f) / 3);
    const Outline hopper{{1.15, 0.92}, {1.15, top}, {0.62, top}, {0, 1.35}, {0, 0.92}};
    const Shape& steelwork =
        model.side(satin(white), rounded(hopper, 0.12f, 2), bay.width + 0.04f, 0.05f).at(0, 0, bay.rear_z);
    Projector mouth(model, steelwork, 180);
    mouth.panel(rubber, 0, 1.75f, bay.width - 0.5f, 0.72f, 0.1f);
    mouth.panel(satin(orange), -0.8f, 1.14f, 0.2f, 0.2f).repeat(5, -0.4f, 0, 0);
    mouth.panel(steel, 0, 1.82f, bay.width - 0.7f, 0.08f, 0, 2).repeat(2, 0, 0.14f, 0.067f);  // The packer blade.
    put_on_flanks(model.box(steel, 0.1f, 0.9f, 0.1f, 0), shell, 1.7f, hopper_z - 0.3f, 0.03f);
    add_light_bar(model, shell, amber_lamp, amber_lamp);
}

}  // namespace yard::models::vehicles
