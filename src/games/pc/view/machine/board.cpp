// The motherboard. It is modelled with its face at x = 0.
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr Material ferrite{0x70747c, 0.7f};

void add_chip(PartModeller& board, float y, float z, float size) {
    const float half = size / 2;
    const int legs = static_cast<int>(size / 1.4f);
    board.slab(rubber, -1.4f, 0, y - half, y + half, z - half, z + half);
    board.print_x(nickel, -0.4f, y - half - 1.2f, y + half + 1.2f, z - half + 0.5f, z - half + 1.2f)
        .repeat(legs, 0, 0, 1.4f);
    board.print_x(ferrite, -1.6f, y, y + half / 3, z - half / 2, z + half / 2);
}

void add_capacitors(PartModeller& board, float y, float z, int count, float step_y, float step_z) {
    board.stud(aluminium, 3, 8, 0, y, z).repeat(count, 0, step_y, step_z);
    board.print_x(port_blue, -8.2f, y + 0.8f, y + 2.2f, z - 1.8f, z + 1.8f).repeat(count, 0, step_y, step_z);
}

/// Parallel tracks along a (y, z) path, on both faces.
void add_bus(PartModeller& board, const Outline& path, int count) {
    for (int track = 0; track < count; ++track) {
        board.stripe(trace, offset(path, 1.8f * track, Ends::Open), 0.7f)
            .turn_z(90)
            .at(-1, 0, 0)
            .and_mirror_x()
            .at(0.8f, 0, 0);
    }
}

/// Rows of resistors and capacitors, each a body between two solder ends.
void add_passives(PartModeller& board, float y, float z, int rows, int columns) {
    board.print_x(nickel, -0.35f, y - 0.6f, y + 2.6f, z, z + 1.2f).repeat(columns, 0, 0, 2.6f).repeat(rows, 0, 5, 0);
    board.slab(ferrite, -0.9f, 0, y, y + 2, z, z + 1.2f).repeat(columns, 0, 0, 2.6f).repeat(rows, 0, 5, 0);
}

void add_pin_header(PartModeller& board, float y, float z, int pins) {
    board.slab(plastic, -2.5f, 0, y - 2.6f, y + 2.6f, z - 1.3f, z + pins * 2.5f - 1.2f);
    board.slab(gold, -8, -2, y - 1.6f, y - 0.9f, z - 0.35f, z + 0.35f).repeat(pins, 0, 0, 2.5f).repeat(2, 0, 2.5f, 0);
}

void add_socket(PartModeller& board, float y, float z, float half) {
    const float field = half - 1.5f;
    const int pins = static_cast<int>(field);
    board.slab(plastic, -0.6f, 0, y - half - 2, y + half + 2, z - half - 2, z + half + 2);
    // From afar the pins are too small to draw, and this stands for them.
    board.print_x(gold.coloured(0x8a6a26), -0.7f, y - field, y + field, z - field, z + field);
    board.print_x(gold, -0.8f, y - field + 0.6f, y - field + 1.7f, z - field + 0.6f, z - field + 1.7f)
        .repeat(pins, 0, 2, 0)
        .repeat(pins, 0, 0, 2);
    board.print_x(plastic, -1, y - 7, y + 7, z - 5, z + 5);
    board
        .sweep(gunmetal, {{0, 0}, {4, 0}, {4, 2.8f}, {0, 2.8f}}, rounded(rectangle(2 * half + 9, 2 * half + 9), 5, 1),
               Ends::Joined)
        .turn_z(90)
        .at(0, y, z);
    board.slab(gunmetal, -2.4f, 0, y + half + 4, y + half + 10, z - half, z + half, 0.5f);
    board.slab(gunmetal, -2.4f, 0, y - half - 10, y - half - 4, z - 10, z + half + 10, 0.5f);
    board.corner_mark(-0.4f, y - half - 10, z - half - 10, 13);
    board.slab(aluminium, 1.6f, 3.6f, y - 44, y + 44, z - 36, z + 36, 0.8f);
    board.stud(gunmetal, 4, 1.5f, 4.8f, y - 37, z - 28).repeat(2, 0, 74, 0).repeat(2, 0, 0, 56);
}

/// The stages that feed the CPU: capacitors, chokes and finned heatsinks, above the socket and behind it.
void add_regulators(PartModeller& board, const Layout& at, Trim trim) {
    const float y = at.cpu.y;
    const float z = at.cpu.z;
    add_capacitors(board, y + 41, z - 30, 8, 0, 8.5f);
    board.slab(ferrite, -7, 0, y + 46, y + 54, z - 36, z - 28, 0.7f).repeat(8, 0, 0, 9.5f);
    board.slab(ferrite, -7, 0, y - 42, y - 34, z - 46, z - 38, 0.7f).repeat(9, 0, 9.5f, 0);
    board.slab(rubber, -1.4f, 0, y + 58, y + 64, z - 35, z - 29).repeat(8, 0, 0, 9.5f);
    if (trim >= Trim::Fancy) {
        board.slab(gunmetal, -10, 0, y + 56, at.board_top - 4, z - 42, z + 42, 1);
        board.slab(aluminium, -24, -9, y + 56, at.board_top - 4, z - 42, z - 39.8f).repeat(19, 0, 0, 4.55f);
    }
    if (at.is_small_board) return;
    add_capacitors(board, y - 17, z - 34, 7, 8.5f, 0);
    board.slab(rubber, -1.4f, 0, y - 41, y - 35, z - 57, z - 51).repeat(9, 0, 9.5f, 0);
    if (trim == Trim::Bare) return;
    board.slab(gunmetal, -10, 0, y - 52, y + 56, z - 80, z - 49, 1);
    board.slab(aluminium, -25, -9, y - 52, y - 49.8f, z - 80, z - 49).repeat(24, 0, 4.6f, 0);
}

void add_rear_ports(PartModeller& board, const Layout& at, Trim trim) {
    const float y = at.ports_y;
    const float z = at.board_rear - 4;
    const float top = std::min(y + 62, at.cpu_header.y - 8);
    if (trim == Trim::Bare) {
        board.slab(nickel, -27, 0, y - 62, y - 44, z + 1, z + 26, 0.6f).repeat(5, 0, 23, 0);
    } else {
        board.slab(gunmetal, -30, 0, y - 68, top, z + 1, z + 34, 3);
        board.side(aluminium, {{6, -60}, {28, -60}, {28, 10}, {16, 26}, {16, 44}, {6, 44}}, 1.4f, 0.4f).at(-30, y, z);
        board.text(at.picks.board().name, 8, 64, facing({-30.85f, y - 24, z + 17}, -x_axis, y_axis));
    }
    board.slab(pale_steel, -30, -1, y - 68, top, z, z + 2);

    const auto ports = [&](const Material& tongue, float low, float height, int count) {
        const float high = low + height;
        board.slab(nickel, -10.5f, -4, low, high, z - 1.5f, z).repeat(count, -8.5f, 0, 0);
        board.print_z(cavity, z - 1.7f, -9.8f, -4.7f, low + 0.7f, high - 0.7f).repeat(count, -8.5f, 0, 0);
        board.print_z(tongue, z - 1.9f, -7.2f, -5.4f, low + 1.6f, high - 1.6f).repeat(count, -8.5f, 0, 0);
    };
    ports(pale_plastic, y + 32, 14, 3);
    ports(port_blue, y + 13, 14, 3);
    ports(anodised, y - 6, 14, 2);
    ports(plastic, y - 20, 9, 2);
    board.slab(nickel, -20, -4, y - 42, y - 26, z - 1.5f, z);
    board.print_z(cavity, z - 1.7f, -17, -7, y - 40, y - 28);
    for (int jack = 0; const Colour colour : {0x6cc070U, 0xe08aa8U, 0x5aa2e0U}) {
        board.hoop(plastic.coloured(colour), 1.8f, 3.5f, -1.6f, 0, 10).turn_x(90).at(-7 - 8.5f * jack++, y - 54, z);
    }
}

void add_memory_slots(PartModeller& board, const Layout& at) {
    const float y = at.stick_y;
    const float key = y + notch_of(at.picks.board().ddr);
    for (int stick = 0; stick < 4; ++stick) {
        if (!at.has_slot(stick)) continue;
        const float z = at.stick_z(stick);
        board.slab(stick % 2 == 1 ? pale_steel : plastic, -6, 0, y - 69, y + 69, z - 3.2f, z + 3.2f, 0.6f);
        board.print_x(cavity, -6.2f, y - 66, key - 1.2f, z - 0.9f, z + 0.9f);
        board.print_x(cavity, -6.2f, key + 1.2f, y + 66, z - 0.9f, z + 0.9f);
    }
}

void add_card_slot(PartModeller& board, const Material& shell, float y, float z) {
    board.slab(shell, -10, 0, y - 3.7f, y + 3.7f, z, z + 89, 0.6f);
    board.print_x(cavity, -10.2f, y - 1, y + 1, z + 2, z + 13.5f);
    board.print_x(cavity, -10.2f, y - 1, y + 1, z + 15.5f, z + 87);
}

void add_drive_slots(PartModeller& board, const Layout& at) {
    PartModeller slot;
    slot.slab(plastic, -5.3f, 0, -11, 11, 39, 45, 0.5f);
    slot.print_x(cavity, -5.6f, -10, 10, 39.6f, 40.6f);
    slot.stud(gold, 2.5f, 2.3f, 0, 0, -39, 6);
    slot.stripe(paper, rectangle(23, 76), 0.5f, Ends::Joined).turn_z(90).at(-1.2f, 0, 0);
    for (int index = 0; index < at.picks.board().m2_slots; ++index) {
        const float turn = at.is_small_board ? pi * index : 0;
        board.place(slot, {{0.8f, at.m2_y(index), at.nvme.z}, rotation_about(z_axis, turn)});
    }
}

/// What only the larger boards have room for: a chipset, sound, a battery, a second slot and headers.
void add_lower_half(PartModeller& board, const Layout& at) {
    const float y = at.slot_y;
    const float z = at.board_rear;
    const float bottom = at.board_bottom;
    const float chipset = std::max(y - 88, bottom + 14);
    board.slab(gunmetal, -7, 0, chipset, y - 12, z + 168, z + 226, 2);
    board.slab(aluminium, -9.5f, -6, chipset + 4, y - 31, z + 172, z + 175).repeat(7, 0, 0, 5.5f);
    board.slab(anodised, -9.5f, -6, chipset + 4, y - 31, z + 212, z + 222, 0.8f);
    board.slab(paint, -9.5f, -6, y - 28, y - 16, z + 172, z + 222, 0.8f);
    board.text(at.picks.board().name, 5, 46, facing({-9.65f, y - 22, z + 197}, -x_axis, z_axis));
    board.slab(plastic, -9, 0, y - 50, y - 35, z + 231, z + 244, 0.6f).repeat(2, 0, 18, 0);
    add_capacitors(board, bottom + 14, z + 10, 4, 8, 0);
    add_chip(board, y - 22, z + 24, 10);
    add_passives(board, bottom + 16, z + 20, 3, 5);
    add_passives(board, y + 16, z + 42, 3, 8);
    for (int header = 0; header < 5; ++header)
        add_pin_header(board, bottom + 4.5f, z + 54 + 36 * header, 5 + header % 3);
    add_bus(board, {{y + 8, z + 226}, {y + 8, z + 170}, {y + 18, z + 160}, {y + 50, z + 160}}, 4);
    if (at.picks.board().size != BoardSize::Atx) return;
    board.stud(plastic, 11.5f, 3, 0, y - 48, z + 56, 20);
    board.stud(nickel, 10, 4.2f, 0, y - 48, z + 56, 20);
    add_chip(board, y - 48, z + 102, 15);
    add_passives(board, y - 54, z + 120, 3, 10);
    add_chip(board, y - 104, z + 196, 12);
    add_passives(board, y - 112, z + 210, 3, 7);
    add_capacitors(board, y - 106, z + 160, 3, 0, 8);
    add_bus(board, {{y - 112, z + 150}, {y - 112, z + 48}, {y - 102, z + 38}, {y - 34, z + 38}}, 3);
    add_card_slot(board, plastic, y - 5 * slot_pitch, z + 45);
}

void add_sheet(PartModeller& board, const Layout& at) {
    board.slab(laminate, 0, 1.6f, at.board_bottom, at.board_top, at.board_rear, at.board_front, 0.4f);
    const Vec2 apart = 2.0f * at.board_screws;
    board.stud(gold, 4, 2, 1.8f, at.board_bottom + 5, at.board_rear + 5)
        .repeat(2, 0, apart.y, 0)
        .repeat(2, 0, 0, apart.x);
    board.stud(cavity, 1.8f, 2.4f, 2, at.board_bottom + 5, at.board_rear + 5)
        .repeat(2, 0, apart.y, 0)
        .repeat(2, 0, 0, apart.x);
    board.stud(aluminium, 4, 11, 0, at.capacitors.y, at.capacitors.z).repeat(2, 0, -11, 0);
    const Vec3 light = at.debug_light(0);
    board.slab(ferrite, -1.8f, 0, light.y - 2, light.y + 2, light.z - 2, light.z + 2)
        .repeat(4, 0, -debug_light_pitch, 0);
    const float y = at.cpu.y;
    const float z = at.cpu.z;
    add_bus(board, {{y + 30, z + 28}, {y + 30, z + 44}, {y + 40, z + 54}, {y + 40, z + 60}}, 14);
    add_bus(board, {{y - 6, z + 28}, {y - 6, z + 44}, {y - 16, z + 54}, {y - 16, z + 60}}, 14);
    add_passives(board, y - 44, z + 20, 2, 9);
    board.label(at.picks.board().name, {70, 24}, facing({1.75f, y + 58, z}, x_axis, -z_axis));
    // The solder side: the pins of the memory slots and of the card slot.
    board.print_x(nickel, -1.8f, at.stick_y - 64, at.stick_y - 62.8f, at.stick_z(1) - 2, at.stick_z(1) + 2)
        .repeat(44, 0, 3, 0)
        .repeat(2, 0, 0, at.stick_z(3) - at.stick_z(1))
        .scale(-1, 1, 1);
    board.print_x(nickel, -1.8f, at.slot_y - 2, at.slot_y + 2, at.board_rear + 47, at.board_rear + 48.2f)
        .repeat(29, 0, 0, 3)
        .scale(-1, 1, 1);
}

}  // namespace

Pieces build_board(const Layout& at) {
    PartModeller board;
    const Trim trim = livery_of(at.picks, Kind::Motherboard).trim;
    add_sheet(board, at);
    add_socket(board, at.cpu.y, at.cpu.z, at.cpu_half);
    add_regulators(board, at, trim);
    add_rear_ports(board, at, trim);
    add_memory_slots(board, at);
    add_card_slot(board, nickel, at.slot_y, at.board_rear + 45);
    add_drive_slots(board, at);
    const Quat outward = rotation_about(z_axis, pi / 2);
    const Vec3 face = x_axis * at.board_x;
    board.connector(at.pins[BoardLead], 12, {at.board_header - face, outward});
    board.connector(at.pins[CpuLead], 12, {at.cpu_header - face, outward * rotation_about(y_axis, pi / 2)});
    if (!at.is_small_board) add_lower_half(board, at);
    Pieces pieces;
    add_solid(pieces, board, {at.board_x, 0, 0});
    pieces.push_back(build_board_face(at));
    if (trim < Trim::Fancy) return pieces;
    PartModeller light;
    light.slab(pink_light, -30.6f, -29, -60, 8, 25, 27);
    add_light(pieces, light, {at.board_x, at.ports_y, at.board_rear});
    return pieces;
}

}  // namespace yard::pc::machine
