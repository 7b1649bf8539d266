// layout.h: where everything goes, worked out once from the picks, so that parts made apart still meet.
// Millimetres, in the machine's axes. The board stands upright, and what is on it rises toward -X.
#pragma once

#include <algorithm>

#include "engine/core/maths.h"
#include "games/pc/sim/parts.h"

namespace yard::pc::machine {

inline constexpr float slot_pitch = 20.3f;
inline constexpr float foot_height = 16;
inline constexpr float supply_bottom = 25;
inline constexpr float debug_light_pitch = 5.2f;
inline constexpr float strand_pitch = 3.4f;  ///< Between the wires of a lead, and so between the pins of a plug.

[[nodiscard]] constexpr Vec3 size_of(PsuSize size) {
    return size == PsuSize::Atx ? Vec3(150, 86, 160) : Vec3(125, 64, 100);
}

/// Along Y, then along Z.
[[nodiscard]] constexpr Vec2 size_of(BoardSize size) {
    if (size == BoardSize::Itx) return {170, 170};
    return {size == BoardSize::Atx ? 305 : 244, 244};
}

[[nodiscard]] constexpr float half_width_of(CpuSocket socket) { return socket == CpuSocket::B ? 22.5f : 19.5f; }
/// How far the notch in a stick, and the key in its slot, are from the middle.
[[nodiscard]] constexpr float notch_of(int ddr) { return ddr == 4 ? 12 : -2; }

/// Of a lead and its connector: so many blocks side by side, each of columns and rows.
struct Pins {
    int blocks;
    int columns;
    int rows;

    [[nodiscard]] float pitch() const { return columns * strand_pitch + 3; }
    [[nodiscard]] float width() const { return blocks * pitch(); }
    /// From the middle of them all. Columns are counted on through the blocks.
    [[nodiscard]] float offset_of(int column) const {
        const int block = column / columns;
        return column * strand_pitch + block * 3 - (width() - 3 - strand_pitch) / 2;
    }
};

/// Give it the picks and leave the rest: each value follows from those above it.
struct Layout {
    Picks picks;

    bool is_full_tower = picks.enclosure().max_board == BoardSize::Atx;
    float side = is_full_tower ? 110 : 102;  ///< Half the case's width.
    float front = (picks.enclosure().max_gpu_mm + (is_full_tower ? 100 : 30)) / 2.0f;
    float rear = -front;
    float basement_top = supply_bottom + size_of(picks.enclosure().max_psu).y;
    /// The height of the first card slot, where the case, the board and the card all have to agree.
    float slot_y = basement_top + 23 + picks.enclosure().card_slots * slot_pitch;
    float roof = slot_y + (picks.enclosure().max_board == BoardSize::Itx ? 192 : 210);

    bool is_small_board = picks.board().size == BoardSize::Itx;
    float board_x = side - 25;  ///< The face that carries the parts.
    float board_top = slot_y + (is_small_board ? 161 : 179);
    float board_bottom = board_top - size_of(picks.board().size).x;
    float board_rear = rear + 20;
    float board_front = board_rear + size_of(picks.board().size).y;
    float ports_y = slot_y + 88;  ///< The middle of the rear ports.

    Vec3 board_middle{board_x, (board_top + board_bottom) / 2, (board_rear + board_front) / 2};
    Vec2 board_screws = Vec2(board_front - board_rear, board_top - board_bottom) / 2.0f - 5.0f;  ///< From the middle.

    /// By lead.
    std::array<Pins, lead_count> pins{
        {{1, 12, 2}, {picks.board().cpu_leads, 4, 2}, {picks.gpu().leads, 4, 2}, {1, 5, 1}}};

    float cpu_half = half_width_of(picks.board().socket);
    /// The middle of the lid's top.
    Vec3 cpu{board_x - 5, slot_y + 89, board_rear + (is_small_board ? 78 : 115)};
    float stick_y = cpu.y - 5;
    Vec3 nvme{board_x - 5, is_small_board ? slot_y + 25 : std::max(slot_y - 74, board_bottom + 20), cpu.z - 7};
    Vec3 board_header{board_x - 12, stick_y, board_front - 7};
    Vec3 cpu_header{board_x - 12, board_top - 14, board_rear + 9 + pins[CpuLead].width() / 2};
    Vec3 capacitors{board_x, stick_y - 36, board_front - 8};  ///< The upper of the two that a dead board shows.

    float card_end = rear + 23 + picks.gpu().length_mm;
    /// With no room to pass the card's end, its lead climbs the glass side.
    bool lead_rounds_card = card_end + 80 < front;
    Vec3 card_header{board_x - 126 + pins[CardLead].width() / 2, slot_y + 11, std::min(card_end - 34, front - 70)};

    Vec3 supply_size = size_of(picks.psu().size);
    float supply_front = rear + 11 + supply_size.z;
    float outlet_y = supply_bottom + supply_size.y - 24;
    Vec3 drive{board_x + 16, basement_top + 89, 78};
    float grommet_z = board_rear + size_of(picks.enclosure().max_board).y + 28;

    float fan_size = static_cast<float>(picks.fan().size_mm);
    Vec3 rear_fan{board_x - 35 - fan_size / 2, slot_y + 99, rear + 19};
    Vec3 front_fan{-5, slot_y + (is_full_tower ? 64 : 82), front - 20};

    /// They are above the board's lead and ahead of the memory, and low enough to show under a radiator.
    [[nodiscard]] Vec3 debug_light(int light) const {
        return {board_x - 2, stick_y + 42 - debug_light_pitch * light, board_front - 5};
    }
    /// The height of an M.2 slot. The drive is in the first, and a small board's second is on its back.
    [[nodiscard]] float m2_y(int slot) const { return slot == 0 ? nvme.y : slot_y + 68 - 45 * slot; }
    [[nodiscard]] bool has_slot(int stick) const { return stick % 2 == 1 || picks.board().ram_slots > 2; }
    /// From 0 to 3. Two slots take the second and fourth sticks, which leaves the others wedged between.
    [[nodiscard]] float stick_z(int stick) const {
        return cpu.z + (picks.board().ram_slots > 2 ? 63 + 10 * stick : 58 + 5 * stick);
    }
};

}  // namespace yard::pc::machine
