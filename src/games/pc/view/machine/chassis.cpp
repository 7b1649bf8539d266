// The case: an open frame and the three panels that close it.
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr float post = 12;
constexpr Material glass{.colour = 0x33505e, .roughness = 0.06f, .shading = Shading::Glass};
constexpr Material enamel = coated(0x15171c, 1);

void add_cage(PartModeller& frame, const Layout& at) {
    const float inner = at.side - post;
    frame.slab(steel, -at.side, at.side, foot_height, 24, at.rear, at.front, 3);
    frame.slab(steel, inner, at.side, 20, at.roof - 4, at.front - 6, at.front, 1.5f).and_mirror_x().and_mirror_z();
    frame.slab(steel, at.side - 3, at.side - 0.3f, 20, at.roof - 4, at.front - post, at.front - 3)
        .and_mirror_x()
        .and_mirror_z();
    frame.slab(steel, at.side - 4, at.side - 0.2f, at.roof - 14, at.roof - 3, at.rear + 4, at.front - 4).and_mirror_x();
    frame.cylinder(aluminium, 17, 13, 20, 1.5f).at(inner - 18, 3.5f, at.front - 42).and_mirror_x().and_mirror_z();
    frame.cylinder(rubber, 15, 4, 16).at(inner - 18, 0, at.front - 42).and_mirror_x().and_mirror_z();
    // The supply breathes through the floor.
    for (const float y : {24.2f, -15.8f}) {
        frame.print_y(cavity, y, 4, 55, at.rear + 34, at.rear + 38)
            .and_mirror_x()
            .repeat(13, 0, 0, 8)
            .scale(1, y < 0 ? -1 : 1, 1);
    }
}

void add_roof(PartModeller& frame, const Layout& at) {
    const float vent = at.side - 34;
    const float vent_rear = at.rear + 34;
    const float vent_front = at.front - 64;
    const float under = at.roof - 5;
    frame.slab(steel, vent, at.side, under, at.roof, at.rear, at.front, 2).and_mirror_x();
    frame.slab(steel, -vent - 3, vent + 3, under, at.roof - 0.1f, at.rear + 0.1f, vent_rear, 2);
    frame.slab(steel, -vent - 3, vent + 3, under, at.roof - 0.1f, vent_front, at.front - 0.1f, 2);
    frame.slab(gunmetal, -vent, vent, under + 1, at.roof - 1, vent_rear + 3, vent_rear + 8)
        .repeat(static_cast<int>((vent_front - vent_rear) / 9), 0, 0, 9);
    frame.slab(steel, 24, 28, under, at.roof - 0.5f, vent_rear, vent_front).and_mirror_x();
    frame.print_y(cavity, at.roof + 0.1f, -40, -26, at.front - 34, at.front - 28).repeat(3, 24, 0, 0);
    frame.print_y(port_blue, at.roof + 0.3f, -38.5f, -27.5f, at.front - 33, at.front - 31).repeat(3, 24, 0, 0);
    frame.hoop(nickel, 2, 3.5f, 0, 0.5f, 12).at(36, at.roof, at.front - 31);
    // The switch that the front panel's button presses.
    frame.slab(steel, -14, 14, at.roof - 35, under + 1, at.front - 4, at.front - 0.5f, 1);
    frame.cylinder(anodised, 8, 3, 16, 0.6f).turn_x(90).at(0, at.roof - 21, at.front - 0.5f);
}

void add_tray(PartModeller& frame, const Layout& at) {
    const float x = at.board_x + 5;
    const auto sheet = [&](float y0, float y1, float z0, float z1) {
        frame.slab(pale_steel, x, x + 1.5f, y0, y1, z0, z1);
    };
    // Four sheets leave a window behind the socket, for a cooler's backplate.
    const float bottom = at.basement_top + 4;
    sheet(bottom, at.cpu.y - 50, at.rear + 5, at.front - 4);
    sheet(at.cpu.y + 50, at.roof - 4, at.rear + 5, at.front - 4);
    sheet(at.cpu.y - 50, at.cpu.y + 50, at.rear + 5, at.cpu.z - 48);
    sheet(at.cpu.y - 50, at.cpu.y + 50, at.cpu.z + 55, at.front - 4);
    frame.slab(steel, x - 3, x + 2, bottom - 4, bottom + 4, at.rear + 5, at.front - 3, 1);

    const auto grommet = [&](float y, float z, float height, float length) {
        frame.side(rubber, rounded(rectangle(length, height), 8, 3), 4, 1).at(x + 0.75f, y, z);
    };
    grommet(at.stick_y, at.grommet_z, 76, 24);
    grommet(std::max(at.slot_y - 80, bottom + 40), at.grommet_z, 60, 24);
    grommet(at.board_top + 6, at.cpu_header.z, 14, 44);
    frame.stud(gold, 3, 3.2f, x, at.board_bottom + 5, at.board_rear + 5, 6)
        .repeat(2, 0, 2 * at.board_screws.y, 0)
        .repeat(2, 0, 0, 2 * at.board_screws.x);
    if (at.is_full_tower) {
        frame.print_x(cavity, x - 0.2f, bottom + 40, bottom + 44, at.grommet_z + 44, at.grommet_z + 76)
            .repeat(2, 0, 0, 40)
            .repeat(26, 0, 11, 0);
    }
}

/// Sheets that leave openings for the supply, the cards, the ports and the fan.
void add_rear_wall(PartModeller& frame, const Layout& at) {
    const float z = at.rear + 4;
    const float edge = at.side - 2;
    const auto sheet = [&](float x0, float x1, float y0, float y1) { frame.slab(steel, x0, x1, y0, y1, z, z + 2); };
    const auto band = [&](float y0, float y1, float gap_from, float gap_to) {
        sheet(-edge, gap_from, y0, y1);
        sheet(gap_to, edge, y0, y1);
    };
    const Vec3 bay = size_of(std::min(at.picks.psu().size, at.picks.enclosure().max_psu));
    const int slots = at.picks.enclosure().card_slots;
    const float slots_top = at.slot_y + 6;
    const float slots_bottom = slots_top - slots * slot_pitch;
    const float half = at.fan_size / 2;
    const Vec3 fan = at.rear_fan;
    band(22, supply_bottom + bay.y - 3, 3 - bay.x / 2, bay.x / 2 - 3);
    sheet(-edge, edge, supply_bottom + bay.y - 3, slots_bottom);
    band(slots_bottom, slots_top, at.board_x - 116, at.board_x - 8);
    sheet(-edge, edge, slots_top, at.ports_y - 70);
    sheet(-edge, fan.x - half, at.ports_y - 70, at.roof - 3);
    sheet(fan.x - half, fan.x + half, at.ports_y - 70, fan.y - half);
    sheet(fan.x - half, fan.x + half, fan.y + half, at.roof - 3);
    sheet(fan.x + half, at.board_x, at.ports_y + 64, at.roof - 3);
    sheet(at.board_x, edge, at.ports_y - 70, at.roof - 3);
    frame.pierced(steel, at.fan_size, at.fan_size, 2, half - 3).turn_x(90).at(fan.x, fan.y, z);
    frame.grille(gunmetal, half - 2).turn_x(90).at(fan.x, fan.y, z - 0.5f);

    frame.slab(steel, at.board_x - 116, at.board_x - 8, slots_top - 1.5f, slots_top + 1.5f, z - 0.3f, z + 2.3f)
        .repeat(slots, 0, -slot_pitch, 0);
    for (int slot = static_cast<int>(std::ceil(at.picks.gpu().slots)); slot < slots; ++slot) {
        const float y = slots_top - (slot + 0.5f) * slot_pitch;
        frame.slab(aluminium, at.board_x - 120, at.board_x - 6, y - 8, y + 8, z + 2, z + 3);
        for (const float face : {-1.0f, 1.0f}) {
            frame.print_z(cavity, -0.7f, at.board_x - 106, at.board_x - 101, y - 4, y + 4)
                .repeat(10, 9, 0, 0)
                .scale(1, 1, face)
                .at(0, 0, z + 2.5f);
        }
    }
}

void add_fan_rails(PartModeller& frame, const Layout& at) {
    const float half = at.fan_size / 2 - 9;
    frame.slab(steel, 6 - at.side, at.side - 6, -4, 4, at.front - 5, at.front - 3)
        .at(0, at.front_fan.y - half - 6, 0)
        .repeat(2, 0, 2 * half + 12, 0);
}

/// The small cases are as wide as a card and a fan need, so it is this bracket that limits a cooler, as it says.
void add_cooler_bracket(PartModeller& frame, const Layout& at) {
    const float x = at.cpu.x - at.picks.enclosure().max_cooler_mm - 3;
    const Vec3 label(x - 2.4f, at.cpu.y + 53, at.cpu.z + 10);
    frame.slab(paint, x - 2.2f, x, label.y - 4.5f, label.y + 4.5f, label.z - 32, label.z + 32, 1);
    frame.text("Cooler max " + std::to_string(at.picks.enclosure().max_cooler_mm) + " mm", 4.5f, 59,
               facing(label, -x_axis, z_axis));
    frame.slab(steel, x - 2, x, at.cpu.y + 49, at.roof - 3, at.cpu.z - 8, at.cpu.z - 2).repeat(2, 0, 0, 30);
}

}  // namespace

Pieces build_frame(const Layout& at) {
    PartModeller frame;
    add_cage(frame, at);
    add_roof(frame, at);
    add_tray(frame, at);
    add_rear_wall(frame, at);
    add_fan_rails(frame, at);
    if (!at.is_full_tower && at.picks.cooler().is_air()) add_cooler_bracket(frame, at);
    return {{finish(frame)}};
}

Pieces build_glass_panel(const Layout& at) {
    constexpr float border_width = 15;
    const float height = at.roof - 30;
    const float length = 2 * at.front - 8;
    const Vec3 centre(-at.side - 3, 22 + height / 2, 0);

    PartModeller border;
    const Outline section{{0, -1}, {1, -2}, {border_width, -2}, {border_width, 2}, {1, 2}, {0, 1}};
    border.sweep(enamel, section, rectangle(height, length), Ends::Joined).turn_z(90);
    PartModeller pane;
    pane.box(glass, 3, height - 2 * border_width, length - 2 * border_width, 0);

    Pieces pieces;
    add_solid(pieces, border, centre);
    add_solid(pieces, pane, centre);
    pieces.back().opacity = 0.12f;
    return pieces;
}

Pieces build_steel_panel(const Layout& at) {
    const float x = at.side + 1;
    const float top = at.roof - 6;
    PartModeller panel;
    panel.slab(steel, x, x + 2.6f, 20, top, at.rear + 5, at.front - 5, 1);
    panel.side(steel, rounded(rectangle(2 * at.front - 70, top - 80), 16, 4), 3, 1.2f).at(x + 2.3f, top / 2 + 10, 0);
    for (const float face : {-1.0f, 1.0f}) {
        panel.print_x(cavity, -2.1f, 72, 76, at.front - 130, at.front - 60)
            .repeat(10, 0, 9, 0)
            .scale(face, 1, 1)
            .at(x + 1.9f, 0, 0);
    }
    return {{finish(panel)}};
}

Pieces build_front_panel(const Layout& at) {
    const float z = at.front + 3;
    const float top = at.roof - 1;
    const float inner = at.side - 16;
    const int slats = 15;
    const float pitch = 2 * inner / (slats + 1);
    PartModeller panel;
    panel.slab(steel, inner, at.side, 15, top, z, z + 7.5f, 2.5f).and_mirror_x();
    panel.slab(steel, -inner - 3, inner + 3, top - 44, top - 0.1f, z, z + 7, 2);
    panel.slab(steel, -inner - 3, inner + 3, 15.1f, 45, z, z + 7, 2);
    panel.slab(steel, -2, 2, 43, top - 42, z + 2, z + 6.5f, 1).at(pitch - inner, 0, 0).repeat(slats, pitch, 0, 0);
    panel.slab(steel, -inner, inner, 0, 4, z, z + 2).at(0, top * 0.28f, 0).repeat(2, 0, top * 0.2f, 0);
    panel.cylinder(aluminium, 8, 2, 24, 0.6f).turn_x(90).at(0, top - 20, z + 6.2f);
    panel.slab(paint, -34, 34, 25, 35, z + 6, z + 7.6f, 0.5f);
    panel.text(at.picks.enclosure().name, 5, 62, facing({0, 30, z + 7.75f}, z_axis, x_axis));

    PartModeller lights;
    lights.hoop(cyan_light, 8.5f, 10.5f, 0, 1, 24).turn_x(90).at(0, top - 20, z + 6.8f);
    lights.slab(cyan_light, -inner, inner, top - 41, top - 38, z + 6, z + 7.8f);
    Pieces pieces;
    add_solid(pieces, panel);
    add_light(pieces, lights);
    return pieces;
}

}  // namespace yard::pc::machine
