#include "games/pc/sim/faults.h"

#include "engine/core/text.h"

namespace yard::pc {
namespace {

constexpr std::optional<Tier> never_drawn;

constexpr std::array<Fault, fault_count> fault_table{{
    {"A stick of memory was not pushed home", Tier::Easy, Ram2, Remedy::Reseat, Halt::NoPost, DebugLight::Memory, "SSS",
     "The fans run, but there is no picture.", "the board cannot read a stick of memory",
     "One end stands proud of its slot, and the clip is open."},
    {"The CPU lead was unplugged", Tier::Easy, Cables, Remedy::Reseat, Halt::Twitch, DebugLight::Cpu, "",
     "The fans jerk, then stop.", "the CPU has no power, so nothing can even beep",
     "The CPU lead hangs loose at the top of the board."},
    {"The card’s lead was unplugged", Tier::Easy, Cables, Remedy::Reseat, Halt::NoPost, DebugLight::Graphics, "LSS",
     "The screen is black, and the card’s fans run flat out.", "the graphics card is not getting its power",
     "The graphics card’s lead has come out."},
    {"One stick was the wrong type of memory", Tier::Normal, Ram1, Remedy::Replace, Halt::NoPost, DebugLight::Memory,
     "SSSS", "The fans run, but there is no picture.", "a stick of memory is of a type that the board cannot use",
     "It fits the slot, but its label shows a type that this board does not support."},
    {"The cooler had no thermal paste, and is back on with some", Tier::Normal, CpuCooler, Remedy::Reseat,
     Halt::CutsOut, DebugLight::None, "SLSL", "It overheats and cuts out within seconds.", "the CPU is too hot",
     "Its base is bone dry: it was mounted without paste."},
    {"The front fan was snagged", Tier::Hard, FanFront, Remedy::Reseat, Halt::None, DebugLight::None, "LL",
     "The front fan stands still, and the case warms up.", "a fan is not turning",
     "A stray wire is caught between its blades."},
    {"The cooler was choked with dust", Tier::Normal, CpuCooler, Remedy::Reseat, Halt::None, DebugLight::None, "SLS",
     "It runs hot and loud.", "too little air is getting through the CPU’s cooler",
     "A grey felt of dust fills its fins."},
    {"A stick of memory had failed", Tier::Normal, Ram4, Remedy::Replace, Halt::NoPost, DebugLight::Memory, "LLL",
     "The fans run, but there is no picture.", "a stick of memory answers, but gives back nonsense", nullptr},
    {"The graphics card had failed", Tier::Hard, Card, Remedy::Replace, Halt::NoPost, DebugLight::Graphics, "LSSS",
     "The screen is black, and the card’s fans stand still.", "the graphics card does not answer", nullptr},
    {"The power supply had failed", Tier::Hard, Supply, Remedy::Replace, Halt::NoPower, DebugLight::None, "",
     "Nothing stirs, and nothing lights.", "no power is leaving the supply", nullptr},
    {"The NVMe drive had failed", Tier::Hard, NvmeDrive, Remedy::Replace, Halt::NoBoot, DebugLight::Boot, "SL",
     "The firmware shows, and finds no drive to start from.", "the drive with the system on it does not answer",
     nullptr},
    {"The motherboard had failed", never_drawn, Board, Remedy::Replace, Halt::Twitch, DebugLight::None, "",
     "The fans jerk, then stop.", "the board cannot hold its voltages steady",
     "Two capacitors beside the socket are swollen, and one has leaked."},
    {"The motherboard’s lead was unplugged", never_drawn, Cables, Remedy::Reseat, Halt::NoPower, DebugLight::None, "",
     "Nothing stirs, and nothing lights.", "the board has no power", "The wide lead to the board has come out."},
    {"The drive’s lead was unplugged", never_drawn, Cables, Remedy::Reseat, Halt::None, DebugLight::None, "",
     "It starts, but the SATA drive is missing.", "the SATA drive has no power", "The SATA drive’s lead has come out."},
    {"The graphics card was not pushed home", never_drawn, Card, Remedy::Reseat, Halt::NoPost, DebugLight::Graphics,
     "LSSS", "The fans run, but there is no picture.", "the graphics card does not answer",
     "Its far end has lifted out of the slot, and the latch is open."},
    {"The thermal paste had dried out", never_drawn, CpuCooler, Remedy::Reseat, Halt::None, DebugLight::None, "",
     "The CPU runs hot, though its cooler is clean.", "heat is not reaching the cooler",
     "The paste round its base has turned to chalk."},
    {"A fan’s bearing was worn out", never_drawn, FanRear, Remedy::Replace, Halt::None, DebugLight::None, "",
     "Something at the back rattles as it turns.", "a fan is worn out", "Its blades rock on their hub."},
}};

std::string in_words(std::string_view beeps) {
    if (beeps.empty()) return "No beeps at all";
    std::string words = "Beeps:";
    for (const char beep : beeps) words += beep == 'S' ? " short" : " long";
    return words;
}

}  // namespace

FaultId Fault::id() const { return static_cast<FaultId>(this - fault_table.data()); }

std::string Fault::clue(Tier tier) const {
    const std::string signals = in_words(beeps) +
                                (tier == Tier::Easy ? std::string(", which means that ") + meaning : "") + '.' +
                                light_text(light);
    return facts_of(tier).is_gentle ? symptom + (' ' + signals) : signals;
}

std::span<const Fault> all_faults() { return fault_table; }

std::vector<const Fault*> draw_faults(Tier tier, Random& random) {
    std::vector<const Fault*> pool;
    for (const Fault& fault : fault_table) {
        if (fault.from_tier && *fault.from_tier <= tier) pool.push_back(&fault);
    }
    std::vector<const Fault*> drawn;
    while (drawn.size() < facts_of(tier).faults) {
        const Part part = drawn.emplace_back(pool[random.below(pool.size())])->part;
        std::erase_if(pool, [part](const Fault* fault) { return fault->part == part; });
    }
    return drawn;
}

std::string light_text(DebugLight light) {
    constexpr std::array names{"CPU", "memory", "graphics", "boot"};
    return light == DebugLight::None ? "" : printed(" The board’s %s light is on.", names[std::to_underlying(light)]);
}

std::string signals_text(std::string_view beeps, DebugLight light) { return in_words(beeps) + '.' + light_text(light); }

}  // namespace yard::pc
