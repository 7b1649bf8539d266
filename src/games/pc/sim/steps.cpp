// The steps of a build: their words, and what each waits for.
#include "games/pc/sim/bench.h"

namespace yard::pc {
namespace {

constexpr auto steps = std::to_array<StepFacts>({
    {Step::Supply, "Fit the power supply", "It goes in the bottom of the case, at the back, with its fan facing down.",
     "It is the heaviest part, so it goes in while there is nothing delicate to knock.", Supply},
    {Step::BoardOnBench, "Put the motherboard on the bench",
     "It goes on the bench beside the case. At home, lay it flat on its box.",
     "The small parts are far easier to fit in the open than at the back of a dark box.", Board},
    {Step::Cpu, "Seat the CPU", "Match its gold corner to the mark on the socket. It drops in with no force.",
     "The CPU goes in the motherboard first, while nothing stands round its socket.", Processor},
    {Step::Ram2, "Fit memory in slot 2", "Second slot from the CPU. Line up the notch, and press until it clicks.",
     "Memory goes in the motherboard before a cooler overhangs it, and slots 2 and 4 come first.", Ram2},
    {Step::Ram4, "Fit memory in slot 4", "The slot furthest from the CPU.",
     "The motherboard has two paths to memory. With a stick on each, data flows twice as fast.", Ram4},
    {Step::Ram1, "Fit memory in slot 1", "The slot nearest the CPU. You may skip it.",
     "The second pair only adds room, so it follows the motherboard’s first pair.", Ram1},
    {Step::Ram3, "Fit memory in slot 3", "Between slots 2 and 4. You may skip it.",
     "It matches slot 1, so that both of the motherboard’s paths to memory hold the same.", Ram3},
    {Step::Nvme, "Fit the NVMe drive", "Slide it into the flat slot low on the board, at an angle, and press it down.",
     "It lies flat on the motherboard, where the graphics card will soon be in the way.", NvmeDrive},
    {Step::BoardInCase, "Move the motherboard into the case",
     "Ports to the back. Rest it on its standoffs, and screw it down.",
     "The board comes from the bench with its small parts on, and everything else plugs into it in the case.", Board},
    {Step::Paste, "Apply thermal paste", "Paste goes on first: a blob the size of a pea, in the middle of the CPU.",
     "Paste fills the tiny gaps between the CPU and its cooler."},
    {Step::Cooler, "Mount the CPU cooler", "Set it on the paste, and tighten each screw a little at a time.",
     "The cooler sits on top of the CPU, on fresh paste. It is bulky, so it waits until the board is screwed down.",
     CpuCooler},
    {Step::FanFront, "Fit the front fan", "Behind the front of the case, blowing in.",
     "Case fans go in once the cooler is on, and before a long card blocks their screws.", FanFront},
    {Step::FanRear, "Fit the rear fan", "At the back, level with the cooler. Turn it round, so that it blows out.",
     "It carries off what the cooler blows at it, so it is lined up with the cooler.", FanRear},
    {Step::Card, "Fit the graphics card", "The top long slot, with its ports out of the back.",
     "The card is the biggest thing on the board and covers the NVMe slot, so it goes in late.", Card},
    {Step::Ssd, "Fit the SATA drive", "On the far side of the case, behind the motherboard.",
     "It lives behind the motherboard, so it waits until the glass side is done, and the case is turned only once.",
     SataDrive},
    {Step::Cables, "Plug in the cables",
     "Four leads from the supply: board, CPU, card and drive. A real build also has thin ones for the fans, the power "
     "button and the drive’s data.",
     "Cables come when everything that they plug into is in its place.", Cables},
    {Step::PanelLeft, "Close the glass side", "On the open side. Four screws, finger tight.",
     "Panels go on last, because they shut everything else in.", PanelLeft},
    {Step::PanelRight, "Close the steel side", "On the far side, over the cables.",
     "Panels go on last, and this one presses the cables flat.", PanelRight},
    {Step::PanelFront, "Clip on the front", "Over the front fan, with the power button at the top.",
     "Panels go on last, and this one carries the power button.", PanelFront},
    {Step::PowerOn, "Power on", "Press Power on, and listen.", "It starts when it is whole and closed."},
});

using Steps = std::vector<Step>;

Steps strict_needs(Step step) {
    switch (step) {
        case Step::Supply: return {};
        case Step::BoardOnBench: return {Step::Supply};
        case Step::Cpu:
        case Step::Nvme: return {Step::BoardOnBench};
        case Step::Ram2:
        case Step::Ram4:
        case Step::Ram1:
        case Step::Ram3: return {Step::Cpu};
        case Step::BoardInCase: return {Step::Cpu, Step::Ram2, Step::Ram4, Step::Nvme};
        case Step::Paste: return {Step::BoardInCase};
        case Step::Cooler: return {Step::Paste};
        case Step::FanFront:
        case Step::FanRear: return {Step::Cooler};
        case Step::Card: return {Step::Nvme, Step::FanFront, Step::FanRear};
        case Step::Ssd: return {Step::Card};
        case Step::Cables: return {Step::Ssd};
        case Step::PowerOn: return {Step::PanelLeft, Step::PanelRight, Step::PanelFront};
        default: return {Step::Cooler, Step::Cables};  // The cooler may have come off again, to let sticks in.
    }
}

Steps loose_needs(Step step, const Picks& picks) {
    const Part part = facts_of(step).part;
    if (step == Step::BoardInCase || rides_on_board(part)) return {Step::BoardOnBench};
    if (step == Step::Paste && picks.cooler().is_air()) return {Step::Cpu, Step::Ram2, Step::Ram4, Step::BoardInCase};
    if (step == Step::Paste) return {Step::Cpu, Step::BoardInCase};
    if (step == Step::Card) return {Step::Nvme, Step::BoardInCase};
    if (step == Step::Cables) return {Step::Supply, Step::BoardInCase};
    if (step == Step::Cooler || step == Step::PowerOn) return strict_needs(step);
    Steps needs;
    for (const StepFacts& earlier : steps) {
        if (is_panel(part) && earlier.step <= Step::Cables) needs.push_back(earlier.step);
    }
    return needs;
}

}  // namespace

std::span<const StepFacts> all_steps() { return steps; }

assembly::Blueprint blueprint_for(const Picks& picks, Order order) {
    // The paste takes the frame's place among the parts and the sockets.
    assembly::Blueprint made;
    for (const PartFacts& part : part_facts) {
        made.part_types.emplace_back(part.id);
        made.sockets.push_back({part.id});
    }
    made.sockets.push_back({part_facts[Board].id});

    for (const StepFacts& step : steps) {
        assembly::Row& row = made.rows.emplace_back(step.label);
        if (step.step != Step::PowerOn) row.sockets.push_back(step.slot());
        if (step.step == Step::BoardOnBench) row.sockets.push_back(Board);  // It stays done when the board moves on.
        row.needs = step.is_optional() || row.sockets.empty() ? 0 : 1;
        // Any slots will do for the two sticks that a machine must have.
        if (step.step == Step::Ram2 || step.step == Step::Ram4) {
            row.sockets = {Ram1, Ram2, Ram3, Ram4};
            row.needs = step.step == Step::Ram2 ? 1 : 2;
        }
        for (const Step need : order == Order::Strict ? strict_needs(step.step) : loose_needs(step.step, picks)) {
            row.after.push_back(std::to_underlying(need));
        }
    }
    return made;
}

}  // namespace yard::pc
