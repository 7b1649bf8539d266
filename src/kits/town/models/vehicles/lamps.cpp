#include "kits/town/models/vehicles/lamps.h"

#include "kits/town/models/vehicles/projector.h"

namespace yard::models::vehicles {
namespace {

constexpr Material headlamp = palette::lit(0xfff3cf, 0.8f, Lamp::Head);

/// Where the nose starts to roll over into the bonnet.
float brow_y(const BodyShell& shell) {
    const Hull& hull = shell.design.hull;
    return hull.belt_y - hull.bonnet_fall - 0.5f * hull.roundness;
}

void add_grille(Modeller& model, const BodyShell& shell, float width, const Material& frame) {
    const float bottom = shell.sill_y + 0.28f * shell.scale;
    const float height = brow_y(shell) - bottom;
    const float y = bottom + height / 2;
    const int bars = static_cast<int>(height / 0.125f);
    const float pitch = (height - 0.04f) / (bars + 1);
    model.front(frame, rounded(rectangle(width, height), 0.12f, 3), 0.12f, 0.015f).at(0, y, shell.nose_z - 0.02f);
    model.front(palette::rubber, rounded(rectangle(width - 0.09f, height - 0.09f), 0.08f, 3), 0.02f)
        .at(0, y, shell.nose_z + 0.035f);
    model.box(frame, width - 0.08f, 0.025f, 0.02f, 0)
        .at(0, bottom + 0.02f + pitch, shell.nose_z + 0.045f)
        .repeat(bars, 0, pitch, 0);
}

/// Each stands proud of the wing in a painted pod, and looks a little upward.
void add_round_lamps(Modeller& model, const BodyShell& shell) {
    const float roundness = shell.design.hull.roundness;
    const auto fit = [&](Shape& part) {
        part.turn_x(82)
            .at(shell.half_width - 0.37f, brow_y(shell) - 0.14f + 0.3f * roundness,
                shell.nose_z + 0.05f - 0.11f * roundness)
            .and_mirror_x();
    };
    fit(model.lathe(paint, {{0.16, -0.5}, {0.225, -0.03}}, 14));
    fit(model.lathe(alloy, {{0.235, -0.04}, {0.225, 0.02}, {0.18, 0.025}}, 14));
    fit(model.lathe(headlamp, {{0.18, 0.02}, {0.12, 0.07}, {0, 0.09}}, 14));
    Projector(model, shell.hull, 40, 0, {shell.half_width - 0.16f, 0.7f, shell.nose_z - 0.1f})
        .panel(amber_lamp, 0, 0, 0.2f, 0.09f, 0.04f, 2)
        .and_mirror_x();
}

/// Set flush into a corner of the hull: a wide lens with a small one beside it. `side` is 1 in front and -1 behind.
void add_lamp_cluster(Modeller& model, const BodyShell& shell, float side, float y, const Material& wide,
                      const Material& small) {
    const float width = 0.52f * shell.half_width;
    const float height = 0.27f * shell.scale * shell.scale;
    const float end_z = side > 0 ? shell.nose_z : shell.tail_z;
    const Vec3 corner(side * 0.68f * shell.half_width, y, end_z - side * 0.06f);
    Projector projector(model, shell.hull, 105 - 90 * side, 35, corner);
    projector.panel(trim, 0, 0, width + 0.08f, height + 0.08f, 0.12f, 1).and_mirror_x();
    projector.panel(wide, 0.16f * width, 0, 0.68f * width, height, 0.09f, 3).and_mirror_x();
    projector.panel(small, -0.35f * width, 0, 0.29f * width, 0.85f * height, 0.05f, 3).and_mirror_x();
}

/// On a beam over the bumper, clear of whatever the chassis carries.
void add_truck_tail_lamps(Modeller& model, const BodyShell& shell) {
    const float x = shell.half_width;
    model.box(trim, 2 * x - 0.06f, 0.3f, 0.2f).at(0, 0.76f, shell.back_z + 0.08f);
    model.box(brake_lamp, 0.36f, 0.22f, 0.14f, 0.03f).at(x - 0.26f, 0.77f, shell.back_z - 0.02f).and_mirror_x();
    model.box(reversing_lamp, 0.16f, 0.2f, 0.12f, 0).at(x - 0.55f, 0.77f, shell.back_z - 0.02f).and_mirror_x();
}

/// The only lamps that a high camera sees while the vehicle faces it.
void add_roof_lamps(Modeller& model, const BodyShell& shell) {
    const float y = shell.eave_y + 0.055f;
    const float z = shell.cabin_extent(shell.eave_y).y + 0.09f;
    model.box(trim, 0.94f, 0.1f, 0.21f, 0.035f).at(0, y, z);
    model.box(brake_lamp, 0.52f, 0.07f, 0.17f, 0).at(0, y + 0.025f, z - 0.03f);
    model.box(reversing_lamp, 0.12f, 0.07f, 0.17f, 0).at(0.35f, y + 0.025f, z - 0.03f).and_mirror_x();
}

}  // namespace

void add_face(Modeller& model, const BodyShell& shell) {
    if (shell.design.face == Face::RoundLamps) {
        add_round_lamps(model, shell);
    } else {
        const float drop = shell.design.face == Face::Truck ? 0.2f : 0;
        add_lamp_cluster(model, shell, 1, brow_y(shell) - drop, headlamp, amber_lamp);
    }
    add_grille(model, shell, (shell.design.face == Face::RoundLamps ? 0.84f : 0.68f) * shell.half_width, alloy);
}

void add_tail_lamps(Modeller& model, const BodyShell& shell) {
    const Design& design = shell.design;
    if (design.carries_load()) {
        add_truck_tail_lamps(model, shell);
    } else {
        add_lamp_cluster(model, shell, -1, design.hull.belt_y - 0.06f - 0.42f * design.hull.roundness, brake_lamp,
                         reversing_lamp);
    }
    if (design.face != Face::Truck) add_roof_lamps(model, shell);
}

}  // namespace yard::models::vehicles
