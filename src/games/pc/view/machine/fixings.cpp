#include "games/pc/view/machine/fixings.h"

#include "games/pc/view/machine/builders.h"

namespace yard::pc {
namespace machine {
namespace {

void add_screws(Fixings& fixings, const Layout& at) {
    constexpr float model_radius = 3;
    PartModeller screw;
    screw.lathe(nickel, {{model_radius, 0}, {model_radius, 1}, {model_radius - 0.6f, 1.6f}}, 10).turn_x(90);
    screw.cylinder(nickel, 1.2f, 3, 5).turn_x(-90);
    screw.print_y(cavity, 1.75f, -1.7f, 1.7f, -0.4f, 0.4f).repeat_around_y(4).turn_x(90);
    fixings.screw = finish(screw);

    const Vec2 fan(at.fan_size / 2 - 9);
    const Vec3 supply = at.supply_size;
    const std::array<ScrewPattern, 8> patterns{{
        {PanelLeft, {-at.side - 5.2f, at.roof / 2 + 7, 0}, {at.front - 12, at.roof / 2 - 23}, -90, 5},
        {Board, at.board_middle, at.board_screws, -90, 3},
        cooler_screws(at),
        {Supply, {0, supply_bottom + supply.y / 2, at.supply_front - supply.z}, Vec2(supply) / 2.0f - 7.0f, 180, 3.4f},
        {NvmeDrive, at.nvme + Vec3(1.8f, 0, -39), {0, 0}, -90, 2.6f},
        {SataDrive, at.drive + x_axis * 3.2f, {46.5f, 30}, 90, 3},
        {FanFront, at.front_fan + z_axis * 13.0f, fan, 0, 4},
        {FanRear, at.rear_fan + z_axis * 13.0f, fan, 0, 4},
    }};
    // Across the diagonals, as one tightens them.
    constexpr std::array<Vec2, 4> corners{{{-1, 1}, {1, -1}, {1, 1}, {-1, -1}}};
    for (const ScrewPattern& pattern : patterns) {
        for (const Vec2 corner : std::span(corners).first(part_facts[pattern.part].screws)) {
            const Pose pose =
                placed(pattern.centre, y_axis, pattern.heading_degrees) * placed({corner * pattern.half_size, 0});
            fixings.screws.push_back({pattern.part, pose, pattern.radius / model_radius});
        }
    }
}

/// The model is about its pivot, and turns about its own Z.
void add_hinge(Fixings& fixings, Part holds, const Modeller& model, Vec3 pivot, float turn_degrees,
               float open_degrees) {
    const Quat turn = rotation_about(x_axis, radians(turn_degrees));
    Modeller closed;
    closed.place(model, {pivot, turn});
    fixings.hinges.push_back({holds, finish(closed), pivot * units_per_mm, turn * z_axis, radians(open_degrees)});
}

void add_hinges(Fixings& fixings, const Layout& at) {
    const float half = at.cpu_half;
    const Vec3 pivot = at.cpu + Vec3(2, half + 7, 0);
    const Vec3 handle(-3, -2 * half - 17, half + 14);
    PartModeller lever;
    lever.tube(nickel, bent({{0, 0, -half}, {0, 0, half + 8}, {0, handle.y + 6, half + 8}, handle}, 4), 1.2f, 6);
    lever.ball(anodised, 3, 10).at(handle.x, handle.y, handle.z);
    add_hinge(fixings, Processor, lever, pivot, 0, -100);
    fixings.lever_handle = (pivot + handle) * units_per_mm;

    PartModeller plate;
    plate
        .sweep(nickel, {{0, 0}, {7, 0}, {7, 1}, {0, 1}}, rounded(rectangle(2 * half + 9, 2 * half + 9), 5, 1),
               Ends::Joined)
        .turn_z(90)
        .at(0, -half - 7, 0);
    plate.slab(nickel, -1, 0, -4, 1, -10, 10);
    add_hinge(fixings, Processor, plate, pivot, 0, -108);

    PartModeller clip;
    clip.front(pale_plastic, {{2, -2}, {-9, -2}, {-9, -4}, {-11, -4}, {-14, 4}, {-11, 4}, {-8, 2}, {2, 2}}, 5, 0.5f);
    add_hinge(fixings, Card, clip, {at.board_x - 2, at.slot_y, at.board_rear + 136.5f}, 90, -40);
    for (int stick = 0; stick < 4; ++stick) {
        if (!at.has_slot(stick)) continue;
        for (const float end : {1.0f, -1.0f}) {
            add_hinge(fixings, static_cast<Part>(Ram1 + stick), clip,
                      {at.board_x - 2, at.stick_y + 71 * end, at.stick_z(stick)}, 90 - 90 * end, -40);
        }
    }
    fixings.drive_hinge = {NvmeDrive, nullptr, (at.nvme + Vec3(2.2f, 0, 40)) * units_per_mm, y_axis, radians(24)};
}

MeshHandle build_swollen_capacitors(const Layout& at) {
    constexpr Material crust{0x7d4a1e, 0.9f};
    PartModeller can;
    can.lathe(aluminium, {{4.3f, 0}, {5.4f, 7}, {5, 12}, {3.4f, 15}, {1, 16}}, 12);
    can.ball(crust, 3, 8).roughen(0.6f, 1).at(0.6f, 14.6f, 0.6f);
    can.cylinder(crust, 8, 0.6f, 10).roughen(0.4f, 2).at(-1.5f, 0.3f, -1.5f);
    Modeller pair;
    for (const float tilt : {82.0f, 101.0f})
        pair.place(can, {at.capacitors - y_axis * (tilt > 90 ? 11.0f : 0), rotation_about(z_axis, radians(tilt))});
    return finish(pair);
}

}  // namespace
}  // namespace machine

Fixings build_fixings(const Picks& picks) {
    using namespace machine;
    const Layout at{picks};
    Fixings fixings{.cpu_lid = at.cpu * units_per_mm,
                    .lid_width = (2 * half_width_of(picks.cpu().socket) - 12) * units_per_mm,
                    .swollen_capacitors = build_swollen_capacitors(at),
                    .power_button = Vec3(0, at.roof - 21, at.front + 11) * units_per_mm};
    for (int light = 0; light < 4; ++light) fixings.debug_lights[light] = at.debug_light(light) * units_per_mm;
    for (int slot = 1; slot < picks.board().m2_slots && !at.is_small_board; ++slot)
        fixings.spare_drive_slots.push_back(y_axis * (at.m2_y(slot) - at.m2_y(0)) * units_per_mm);
    add_hinges(fixings, at);
    add_screws(fixings, at);
    return fixings;
}

}  // namespace yard::pc
