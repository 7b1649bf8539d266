#include "kits/town/models/vehicles/body_details.h"

#include "kits/town/models/props/lettering.h"
#include "kits/town/models/vehicles/lamps.h"
#include "kits/town/models/vehicles/projector.h"

namespace yard::models::vehicles {
namespace {

using namespace palette;

constexpr Material glint{.colour = 0x6c93ad, .roughness = 0.14f, .metalness = 0.35f};

/// Runs right across the vehicle, so it is both the flare outside and the dark lining within.
void add_arch(Modeller& model, const BodyShell& shell, float z) {
    const Vec2 hub(z, shell.design.axles.wheel_radius);
    const Outline band = joined({arc(hub, shell.arch_radius + 0.035f, -15, 195, 11),
                                 arc(hub, shell.arch_radius - 0.05f * shell.scale, 197, -17, 11)});
    model.side(trim, band, 2 * shell.half_width + 0.13f * shell.scale, 0.025f);
}

void add_chassis(Modeller& model, const BodyShell& shell) {
    const Axles& axles = shell.design.axles;
    // Narrow enough to clear a steered wheel.
    model
        .block(rubber, 2 * shell.half_width - 1.05f * shell.scale, 0.76f * shell.scale,
               shell.nose_z - shell.back_z - 0.3f, 0)
        .at(0, shell.sill_y - 0.05f, (shell.nose_z + shell.back_z) / 2);
    add_arch(model, shell, axles.front_z);
    add_arch(model, shell, axles.rear_z);
    const float front = axles.front_z - shell.arch_radius;
    const float rear = std::max(axles.rear_z + shell.arch_radius, shell.tail_z);
    model.box(trim, 2 * shell.half_width + 0.09f, 0.13f, front - rear, 0.035f)
        .at(0, shell.sill_y + 0.04f, (front + rear) / 2);
}

/// A four-cornered pane in a rubber seal. The corners run anticlockwise.
void add_window(Projector& projector, const Outline& corners, bool on_both_sides) {
    const auto pane = [&](const Material& material, float inset, int layer) {
        Shape& shape = projector.cast(material, rounded(offset(corners, inset), 0.1f - inset, 3), layer);
        if (on_both_sides) shape.and_mirror_x();
    };
    pane(trim, 0, 1);
    pane(car_glass, 0.025f, 2);
}

void add_screen(Modeller& model, const BodyShell& shell, float heading_degrees, float margin) {
    const float low = shell.design.hull.belt_y + 0.04f + margin / 4;
    const float high = shell.eave_y - 0.025f;
    const float foot = shell.cabin_extent(low).x - margin;
    const float head = shell.cabin_extent(high).x - margin;
    Projector projector(model, shell.cabin, heading_degrees);
    add_window(projector, {{-foot, low}, {foot, low}, {head, high}, {-head, high}}, false);
    const auto streak = [&](float x, float width) {
        projector.cast(
            glint,
            {{x, low + 0.03f}, {x + width, low + 0.03f}, {x + width + 0.3f, high - 0.03f}, {x + 0.3f, high - 0.03f}},
            3);
    };
    streak(-0.6f * foot, 0.22f);
    streak(-0.6f * foot + 0.3f, 0.07f);
}

void add_door_edge(Projector& flank, float z) { flank.panel(shut_line, z, 1, 0.022f, 2, 0, 3).and_mirror_x(); }

/// The side windows, and a door under each of the first two.
void add_doors(Modeller& model, const BodyShell& shell) {
    constexpr float half_pillar = 0.04f;
    const Design& design = shell.design;
    const float low = design.hull.belt_y + 0.04f;
    const float high = shell.eave_y - 0.03f;
    const Vec3 margin(0, 0.16f + 0.3f * design.cabin.rear_rake, -0.27f * shell.scale);
    const Vec3 foot = shell.cabin_extent(low) + margin;
    const Vec3 head = shell.cabin_extent(high) + margin;
    const float pitch = (glm::mix(foot.z, head.z, 0.5f) - foot.y) / design.cabin.panes;
    Projector walls = Projector::beside(model, shell.cabin);
    Projector flank = Projector::beside(model, shell.hull);
    add_door_edge(flank, foot.z + 0.05f);
    Vec2 front(foot.z, head.z);  // The z of a window's foot and of its head.
    for (int behind = design.cabin.panes - 1; behind >= 0; --behind) {
        const float pillar = foot.y + pitch * behind;
        const Vec2 rear = behind == 0 ? Vec2(foot.y, head.y) : Vec2(pillar + half_pillar);
        add_window(walls, {{rear.x, low}, {front.x, low}, {front.y, high}, {rear.y, high}}, true);
        front = Vec2(pillar - half_pillar);
        if (design.cabin.panes - behind > 2) continue;
        add_door_edge(flank, pillar);
        const float handle_y = design.hull.belt_y - 0.24f * shell.scale;
        if (handle_y < shell.underside_y(pillar + 0.2f) + 0.08f) continue;  // The arch is in the way.
        model.box(alloy, 0.11f, 0.05f, 0.2f, 0).at(shell.half_width - 0.015f, handle_y, pillar + 0.2f).and_mirror_x();
    }
}

void add_mirrors(Modeller& model, const BodyShell& shell) {
    const Design& design = shell.design;
    const float height = design.face == Face::Truck ? 0.34f : 0.17f * shell.scale;
    const float x = shell.size.x / 2 - 0.12f;
    const float y = design.hull.belt_y + 0.03f + height / 2;
    const float z = design.cabin.front_z - 0.34f;
    model.box(*design.roof, 0.25f, height, 0.14f, 0.05f).at(x, y, z).and_mirror_x();
    model.box(car_glass, 0.16f, height - 0.08f, 0.02f, 0).at(x + 0.01f, y, z - 0.065f).and_mirror_x();
    model.box(trim, 0.16f, 0.1f, 0.07f, 0).at(x - 0.1f, design.hull.belt_y + 0.01f, z).and_mirror_x();
}

void add_bonnet_lines(Modeller& model, const BodyShell& shell) {
    const float rear = shell.design.cabin.front_z - 0.1f;
    const float front = shell.nose_z - 0.16f;
    const float half_width = 0.46f * shell.half_width;
    Projector deck = Projector::above(model, shell.hull);
    deck.cast(shut_line, {{half_width + 0.22f, rear},
                          {half_width + 0.245f, rear},
                          {half_width + 0.012f, front},
                          {half_width - 0.012f, front}})
        .and_mirror_x();
    deck.panel(shut_line, 0, front, 2 * half_width, 0.022f);
}

/// A bar that wraps round one end, with a number plate. `end_z` is negative at the back.
void add_bumper(Modeller& model, const BodyShell& shell, float end_z, float roundness) {
    const float x = shell.half_width - 0.05f;
    const float z = std::abs(end_z) - 0.02f;
    const float y = shell.sill_y + 0.12f * shell.scale;
    const Axles& axles = shell.design.axles;
    const float arch_z = std::abs(end_z > 0 ? axles.front_z : axles.rear_z) + shell.arch_radius;
    const float wrap = std::min(z - arch_z, roundness + 0.04f);  // It stops short of the wheel.
    const Outline path = rounded({{-x, z - wrap}, {-x, z}, {x, z}, {x, z - wrap}}, wrap, 4, Ends::Open);
    Modeller end;
    end.sweep(*shell.design.bumpers, rounded(rectangle(0.2f, 0.26f * shell.scale), 0.06f, 1), path).at(0, y, 0);
    end.box(trim, 0.64f, 0.23f, 0.04f, 0).at(0, y, z + 0.092f);
    end.box(satin(end_z > 0 ? white : yellow), 0.59f, 0.18f, 0.04f, 0).at(0, y, z + 0.098f);
    add_lettering(end, trim, "YARD", 0.11f).at(0, y, z + 0.122f);
    model.place(end, 0, 0, 0, end_z > 0 ? 0 : 180);
}

}  // namespace

void add_body_details(Modeller& model, const BodyShell& shell) {
    const Design& design = shell.design;
    model.add(paint, shell.hull);
    model.add(paint, shell.cabin);
    model.add(*design.roof, shell.roof);
    add_chassis(model, shell);
    add_screen(model, shell, 0, 0.1f);
    add_screen(model, shell, 180, 0.2f);
    add_doors(model, shell);
    add_mirrors(model, shell);
    if (design.face != Face::Truck) add_bonnet_lines(model, shell);
    add_bumper(model, shell, shell.nose_z, design.hull.roundness);
    add_bumper(model, shell, shell.back_z, design.tail_roundness());
    add_face(model, shell);
    add_tail_lamps(model, shell);
    design.equip(model, shell);
}

}  // namespace yard::models::vehicles
