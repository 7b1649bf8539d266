// The motherboard and what sits flat on it. The board is modelled with its face at x = 0.
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr Material trace{0x4a9bab, 0.35f, 0.4f};
constexpr Material marker{0xffc21f, 0.6f, 0, 0.08f};  ///< No metal, so that it is bright from any side.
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

/// Parallel tracks along a (y, z) path.
void add_bus(PartModeller& board, const Outline& path, int count) {
    for (int track = 0; track < count; ++track) {
        board.stripe(trace, offset(path, 1.8f * track, Ends::Open), 0.7f).turn_z(90).at(-0.2f, 0, 0);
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
    board.patch(marker, {{0, 0}, {12, 0}, {0, 12}}).turn_z(90).at(-0.5f, y - half - 10, z - half - 10);
    board.slab(aluminium, 1.6f, 3.6f, y - 44, y + 44, z - 36, z + 36, 0.8f);
    board.stud(gunmetal, 4, 1.5f, 4.8f, y - 37, z - 28).repeat(2, 0, 74, 0).repeat(2, 0, 0, 56);
}

/// The stages that feed the CPU: capacitors, chokes and finned heatsinks, above the socket and behind it.
void add_regulators(PartModeller& board, const Layout& at) {
    const float y = at.cpu.y;
    const float z = at.cpu.z;
    add_capacitors(board, y + 41, z - 30, 8, 0, 8.5f);
    board.slab(ferrite, -7, 0, y + 46, y + 54, z - 36, z - 28, 0.7f).repeat(8, 0, 0, 9.5f);
    board.slab(gunmetal, -10, 0, y + 56, at.board_top - 4, z - 42, z + 42, 1);
    board.slab(aluminium, -24, -9, y + 56, at.board_top - 4, z - 42, z - 39.8f).repeat(19, 0, 0, 4.55f);
    board.slab(ferrite, -7, 0, y - 42, y - 34, z - 46, z - 38, 0.7f).repeat(9, 0, 9.5f, 0);
    if (at.is_small_board) return;
    add_capacitors(board, y - 34, z - 34, 9, 8.5f, 0);
    board.slab(gunmetal, -10, 0, y - 52, y + 56, z - 80, z - 49, 1);
    board.slab(aluminium, -25, -9, y - 52, y - 49.8f, z - 80, z - 49).repeat(24, 0, 4.6f, 0);
}

void add_rear_ports(PartModeller& board, PartModeller& lights, const Layout& at) {
    const float y = at.ports_y;
    const float z = at.board_rear - 4;
    const float top = std::min(y + 62, at.cpu_header.y - 8);
    board.slab(gunmetal, -30, 0, y - 68, top, z + 1, z + 34, 3);
    board.side(aluminium, {{6, -60}, {28, -60}, {28, 10}, {16, 26}, {16, 44}, {6, 44}}, 1.4f, 0.4f).at(-30, y, z);
    lights.slab(pink_light, -30.6f, -29, y - 60, y + 8, z + 29, z + 31);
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
    for (int stick = 0; stick < 4; ++stick) {
        if (!at.has_slot(stick)) continue;
        const float z = at.stick_z(stick);
        board.slab(stick % 2 == 1 ? pale_steel : plastic, -6, 0, y - 69, y + 69, z - 3.2f, z + 3.2f, 0.6f);
        board.print_x(cavity, -6.2f, y - 66, y - 5, z - 0.9f, z + 0.9f);
        board.print_x(cavity, -6.2f, y - 3, y + 66, z - 0.9f, z + 0.9f);
    }
}

void add_card_slot(PartModeller& board, const Material& shell, float y, float z) {
    board.slab(shell, -10, 0, y - 3.7f, y + 3.7f, z, z + 89, 0.6f);
    board.print_x(cavity, -10.2f, y - 1, y + 1, z + 2, z + 13.5f);
    board.print_x(cavity, -10.2f, y - 1, y + 1, z + 15.5f, z + 87);
}

void add_drive_socket(PartModeller& board, float y, float z) {
    board.slab(plastic, -4.5f, 0, y - 11, y + 11, z + 39, z + 45, 0.5f);
    board.stud(gold, 2.5f, 1.5f, 0, y, z - 39, 6);
    board.stripe(pale_plastic, rectangle(23, 76), 0.5f, Ends::Joined).turn_z(90).at(-0.4f, y, z);
}

/// What only the larger boards have room for: a chipset, sound, a battery, a second slot and headers.
void add_lower_half(PartModeller& board, const Layout& at) {
    const float y = at.slot_y;
    const float z = at.board_rear;
    const float bottom = at.board_bottom;
    const float chipset = std::max(y - 88, bottom + 14);
    board.slab(gunmetal, -7, 0, chipset, y - 12, z + 168, z + 226, 2);
    board.slab(aluminium, -9.5f, -6, chipset + 4, y - 16, z + 172, z + 175).repeat(7, 0, 0, 5.5f);
    board.slab(anodised, -9.5f, -6, chipset + 4, y - 16, z + 212, z + 222, 0.8f);
    board.slab(plastic, -9, 0, y - 50, y - 35, z + 231, z + 244, 0.6f).repeat(2, 0, 18, 0);
    add_capacitors(board, bottom + 14, z + 10, 4, 8, 0);
    add_chip(board, y - 22, z + 24, 10);
    add_passives(board, bottom + 16, z + 20, 3, 5);
    add_passives(board, y + 16, z + 44, 2, 14);
    add_chip(board, y + 26, z + 146, 9);
    for (int header = 0; header < 5; ++header)
        add_pin_header(board, bottom + 4.5f, z + 54 + 36 * header, 5 + header % 3);
    add_bus(board, {{y - 8, z + 60}, {y - 14, z + 66}, {y - 14, z + 168}}, 5);
    add_bus(board, {{y + 8, z + 226}, {y + 8, z + 170}, {y + 18, z + 160}, {y + 50, z + 160}}, 4);
    if (at.picks.board().size != BoardSize::Atx) return;
    board.stud(plastic, 11.5f, 3, 0, y - 43, z + 66, 20);
    board.stud(nickel, 10, 4.2f, 0, y - 43, z + 66, 20);
    add_chip(board, y - 42, z + 102, 15);
    add_passives(board, y - 50, z + 120, 3, 10);
    add_chip(board, y - 104, z + 196, 12);
    add_passives(board, y - 112, z + 210, 3, 7);
    add_capacitors(board, y - 106, z + 160, 3, 0, 8);
    add_bus(board, {{y - 28, z + 40}, {y - 28, z + 150}, {y - 38, z + 160}, {y - 96, z + 160}}, 3);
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
    board.slab(pale_plastic, -1.8f, 0, light.y - 2, light.y + 2, light.z - 2, light.z + 2).repeat(4, 0, -8, 0);
    const float y = at.cpu.y;
    const float z = at.cpu.z;
    add_bus(board, {{y + 30, z + 28}, {y + 30, z + 44}, {y + 40, z + 54}, {y + 40, z + 60}}, 14);
    add_bus(board, {{y - 6, z + 28}, {y - 6, z + 44}, {y - 16, z + 54}, {y - 16, z + 60}}, 14);
    add_bus(board, {{y - 38, z - 2}, {y - 44, z - 8}, {y - 52, z - 8}}, 12);
    add_passives(board, y - 44, z + 20, 2, 9);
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
    PartModeller lights;
    add_sheet(board, at);
    add_socket(board, at.cpu.y, at.cpu.z, at.cpu_half);
    add_regulators(board, at);
    add_rear_ports(board, lights, at);
    add_memory_slots(board, at);
    add_card_slot(board, nickel, at.slot_y, at.board_rear + 45);
    add_drive_socket(board, at.nvme.y, at.nvme.z);
    const Quat outward = rotation_about(z_axis, pi / 2);
    const Vec3 face = x_axis * at.board_x;
    board.connector(at.pins[BoardLead], 12, {at.board_header - face, outward});
    board.connector(at.pins[CpuLead], 12, {at.cpu_header - face, outward * rotation_about(y_axis, pi / 2)});
    if (!at.is_small_board) add_lower_half(board, at);
    Pieces pieces;
    add_solid(pieces, board, {at.board_x, 0, 0});
    pieces.push_back(build_board_face(at));
    add_light(pieces, lights, {at.board_x, 0, 0});
    return pieces;
}

Pieces build_cpu(const Layout& at) {
    PartModeller cpu;
    cpu.slab(green_laminate, 3, 4.3f, -22.5f, 22.5f, -22.5f, 22.5f, 0.3f);
    cpu.side(aluminium, rounded(rectangle(33, 33), 3, 3), 3, 0.6f).at(1.5f, 0, 0);
    cpu.slab(aluminium, 1.6f, 3.1f, -10, 10, -20, 20, 0.5f);
    cpu.patch(gold, {{-21.5f, -21.5f}, {-16, -21.5f}, {-21.5f, -16}}).turn_z(90).at(2.85f, 0, 0);
    cpu.slab(copper, 2.3f, 3, -20.4f, -18.4f, -12, -10.8f).repeat(11, 0, 0, 2.3f).repeat(2, 0, 38.8f, 0);
    // Etched lines and a mark stand in for lettering.
    cpu.stripe(pale_steel, circle(3.4f, 6), 1, Ends::Joined).turn_z(90).at(-0.1f, 7, -8);
    cpu.print_x(pale_steel, -0.1f, 5.5f, 8.5f, -2, 11);
    for (int line = 0; line < 3; ++line)
        cpu.print_x(pale_steel, -0.1f, -3 - 3 * line, -2 - 3 * line, -11, 8 - 5 * line);
    cpu.print_x(gold, -4.45f, -20.7f, -19.3f, -20.7f, -19.3f).repeat(21, 0, 2, 0).repeat(21, 0, 0, 2).scale(-1, 1, 1);
    cpu.slab(green_laminate, 4, 4.6f, -7, 7, -5, 5);
    Pieces pieces;
    add_solid(pieces, cpu, at.cpu);
    return pieces;
}

Pieces build_stick(const Layout& at) {
    const float crest = -9.0f - at.picks.ram().height_mm;
    PartModeller stick;
    stick.slab(green_laminate, crest + 8, -4, -66.5f, 66.5f, -0.6f, 0.6f);
    for (const Vec2 run : {Vec2(-66, 30), Vec2(-2.5f, 34)}) {
        stick.slab(green_laminate, -4, 0, run.x, run.x + 2 * run.y + 0.6f, -0.6f, 0.6f);
        stick.print_z(gold, -0.75f, -4, -0.2f, run.x + 0.6f, run.x + 2)
            .repeat(static_cast<int>(run.y), 0, 2, 0)
            .and_mirror_z();
    }
    const Outline cover{{-6, -66},       {-6, 66},         {crest + 2, 67.5f}, {crest + 2, 54},
                        {crest + 7, 48}, {crest + 7, -48}, {crest + 2, -54},   {crest + 2, -67.5f}};
    stick.front(gunmetal, cover, 4.8f, 0.6f);
    stick.front(aluminium, {{-10, -58}, {-10, 6}, {crest + 12, 24}, {crest + 12, -58}}, 5.3f, 0.3f);
    stick.front(anodised, {{-10, 10}, {-10, 15}, {crest + 12, 33}, {crest + 12, 28}}, 5.3f);
    stick.print_z(gunmetal, -2.8f, -15, -13.6f, -52, -14).repeat(3, -4, 0, 0).and_mirror_z();
    PartModeller bar;
    bar.slab(violet_light, crest, crest + 8, -66, 66, -2, 2, 1);

    const Vec3 seat(at.board_x - 1.5f, at.stick_y, 0);
    Pieces pieces;
    add_solid(pieces, stick, seat);
    add_light(pieces, bar, seat);
    return pieces;
}

Pieces build_nvme(const Layout& at) {
    PartModeller drive;
    drive.slab(green_laminate, 1.8f, 2.6f, -11, 11, -41, 41);
    drive.slab(rubber, 0.5f, 3.5f, -8, 8, -32, -15).repeat(3, 0, 0, 22);
    drive.print_x(gold, -0.55f, -10, -9.3f, 37, 41).repeat(14, 0, 1.1f, 0).and_mirror_x().at(2.2f, 0, 0);
    drive.print_x(gold, -0.55f, 6.5f, 7.2f, 37, 41).repeat(4, 0, 1.1f, 0).and_mirror_x().at(2.2f, 0, 0);
    drive.slab(gunmetal, -1.2f, 0.8f, -12, 12, -35, 35, 0.5f);
    drive.slab(aluminium, -3.5f, -1, -11.6f, -9.6f, -35, 20, 0.4f).repeat(6, 0, 4.24f, 0);
    drive.slab(anodised, -3.5f, -1, -11.6f, 11.6f, 22, 35, 0.6f);
    Pieces pieces;
    add_solid(pieces, drive, at.nvme);
    return pieces;
}

}  // namespace yard::pc::machine
