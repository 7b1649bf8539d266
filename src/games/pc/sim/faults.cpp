#include "games/pc/sim/faults.h"

namespace yard::pc {
namespace {

constexpr auto fault_table = std::to_array<Fault>({
    {"A stick of memory was not pushed home", Tier::Easy, Ram2, Remedy::Reseat, "SSS",
     "The fans run, but there is no picture.", "the board cannot read a stick of memory",
     "One end stands proud of its slot, and the clip is open."},
    {"The CPU lead was unplugged", Tier::Easy, Cables, Remedy::Reseat, "", "The fans jerk, then stop.",
     "the CPU has no power, so nothing can even beep", "The CPU lead hangs loose at the top of the board."},
    {"The card’s lead was unplugged", Tier::Easy, Cables, Remedy::Reseat, "LSS",
     "The screen is black, and the card’s fans run flat out.", "the graphics card is not getting its power",
     "The graphics card’s lead is only half in."},
    {"One stick was the wrong type of memory", Tier::Normal, Ram1, Remedy::Replace, "SSSS",
     "The fans run, but there is no picture.", "a stick of memory is of a type that the board cannot use",
     "It fits the slot, but its label shows a type that this board does not support."},
    {"The cooler had no thermal paste, and is back on with some", Tier::Normal, CpuCooler, Remedy::Reseat, "SLSL",
     "It overheats and cuts out within seconds.", "the CPU is too hot",
     "Its base is bone dry: it was mounted without paste."},
    {"The front fan was snagged", Tier::Hard, FanFront, Remedy::Reseat, "LL",
     "The front fan stands still, and the case warms up.", "a fan is not turning",
     "A stray wire is caught between its blades."},
});

std::string in_words(std::string_view beeps) {
    if (beeps.empty()) return "No beeps at all";
    std::string words = "Beeps:";
    for (const char beep : beeps) words += beep == 'S' ? " short" : " long";
    return words;
}

}  // namespace

std::string Fault::clue(Tier tier) const {
    const std::string heard =
        in_words(beeps) + (tier == Tier::Easy ? std::string(", which means that ") + meaning : "") + '.';
    return facts_of(tier).is_gentle ? symptom + (' ' + heard) : heard;
}

std::span<const Fault> all_faults() { return fault_table; }

std::vector<const Fault*> draw_faults(Tier tier, Random& random) {
    std::vector<const Fault*> pool;
    for (const Fault& fault : fault_table) {
        if (fault.from_tier <= tier) pool.push_back(&fault);
    }
    std::vector<const Fault*> drawn;
    while (drawn.size() < facts_of(tier).faults) {
        const Part part = drawn.emplace_back(pool[random.below(pool.size())])->part;
        std::erase_if(pool, [part](const Fault* fault) { return fault->part == part; });
    }
    return drawn;
}

}  // namespace yard::pc
