// parts.h: the eighteen parts of the machine, whatever is picked for each.
#pragma once

#include <bitset>

#include "games/pc/sim/catalogue.h"

namespace yard::pc {

/// A plain enumeration, because it indexes so much.
enum Part : std::uint8_t {
    CaseFrame,
    PanelLeft,
    PanelRight,
    PanelFront,
    Board,
    Processor,
    CpuCooler,
    Ram1,
    Ram2,
    Ram3,
    Ram4,
    Card,
    Supply,
    NvmeDrive,
    SataDrive,
    FanFront,
    FanRear,
    Cables,
};
inline constexpr std::size_t part_count = 18;

using PartSet = std::bitset<part_count>;

inline constexpr PartSet all_panels{0b111U << PanelLeft};
inline constexpr PartSet all_sticks{0b1111U << Ram1};
/// The best slot first.
inline constexpr std::array sticks_in_order{Ram2, Ram4, Ram1, Ram3};

/// What the hand does to a part that is in its place, to keep it there.
enum class Motion : std::uint8_t { None, Screw, Press, Lever, Tilt };

struct PartFacts {
    const char* id;
    const char* label;
    Kind kind;  ///< Its row of the spec sheet.
    int slot_radius_mm;
    Motion fastening;
    int screws = 0;
};

inline constexpr std::array<PartFacts, part_count> part_facts{{
    {"case_frame", "Case", Kind::Case, 0, Motion::None},
    {"panel_left", "Glass panel", Kind::Case, 80, Motion::Screw, 4},
    {"panel_right", "Steel panel", Kind::Case, 80, Motion::Press},
    {"panel_front", "Front panel", Kind::Case, 80, Motion::Press},
    {"motherboard", "Motherboard", Kind::Motherboard, 80, Motion::Screw, 4},
    {"cpu", "CPU", Kind::Cpu, 30, Motion::Lever},
    {"cooler", "CPU cooler", Kind::Cooler, 60, Motion::Screw, 4},
    {"ram_1", "Memory 1", Kind::Ram, 22, Motion::Press},
    {"ram_2", "Memory 2", Kind::Ram, 22, Motion::Press},
    {"ram_3", "Memory 3", Kind::Ram, 22, Motion::Press},
    {"ram_4", "Memory 4", Kind::Ram, 22, Motion::Press},
    {"gpu", "Graphics card", Kind::Gpu, 70, Motion::Press},
    {"psu", "Power supply", Kind::Psu, 70, Motion::Screw, 4},
    {"nvme", "NVMe drive", Kind::Nvme, 30, Motion::Screw, 1},
    {"ssd_sata", "SATA drive", Kind::Ssd, 40, Motion::Screw, 2},
    {"fan_front", "Front fan", Kind::Fan, 60, Motion::Screw, 4},
    {"fan_rear", "Rear fan", Kind::Fan, 60, Motion::Screw, 4},
    {"cables", "Cables", Kind::Psu, 80, Motion::None},
}};

/// The cables are four leads from the supply. A lead's connector has the lead's own index.
enum Lead : std::uint8_t { BoardLead, CpuLead, CardLead, DriveLead };
inline constexpr std::array all_leads{BoardLead, CpuLead, CardLead, DriveLead};
inline constexpr std::size_t lead_count = all_leads.size();

using LeadSet = std::bitset<lead_count>;

struct LeadFacts {
    const char* label;
    const char* connector;
    Part into;
};

inline constexpr std::array<LeadFacts, lead_count> lead_facts{{
    {"motherboard’s lead", "the wide connector at the board’s front edge", Board},
    {"CPU’s lead", "the small connector at the top of the board", Board},
    {"card’s lead", "the connector on the graphics card", Card},
    {"drive’s lead", "the flat connector on the SATA drive", SataDrive},
}};

/// Paste is measured in tenths of a pea.
inline constexpr int pea_of_paste = 10;
inline constexpr int min_good_paste = 6;
inline constexpr int max_good_paste = 16;
inline constexpr int max_paste = 30;

[[nodiscard]] constexpr bool is_panel(std::size_t part) { return part >= PanelLeft && part <= PanelFront; }
[[nodiscard]] constexpr bool is_stick(std::size_t part) { return part >= Ram1 && part <= Ram4; }
[[nodiscard]] constexpr bool is_fan(std::size_t part) { return part == FanFront || part == FanRear; }
/// These go on while the board is on the bench, and travel with it.
[[nodiscard]] constexpr bool rides_on_board(std::size_t part) {
    return part == Processor || part == NvmeDrive || is_stick(part);
}
/// A kit of two is listed as being in slots 2 and 4, wherever it is put.
[[nodiscard]] inline bool is_in_kit(const Picks& picks, std::size_t part) {
    return picks.ram().sticks > 2 || (part != Ram1 && part != Ram3);
}
[[nodiscard]] inline int sticks_in(const PartSet& parts) { return static_cast<int>((parts & all_sticks).count()); }
/// Those on one row of the spec sheet.
[[nodiscard]] inline PartSet parts_of(Kind kind) {
    PartSet parts;
    for (std::size_t part = PanelLeft; part < part_count; ++part) parts[part] = part_facts[part].kind == kind;
    return parts;
}

/// Which case fans have been turned round. As they come, the front one blows in and the rear one out.
struct Flips {
    bool front = false;
    bool rear = false;

    bool operator==(const Flips&) const = default;
};

}  // namespace yard::pc
