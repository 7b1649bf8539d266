#include "games/pc/sim/bench_view_state.h"

#include "games/pc/sim/handling.h"

namespace yard::pc {
namespace {

template <std::size_t Size>
std::uint32_t bits_of(const std::bitset<Size>& set) {
    return static_cast<std::uint32_t>(set.to_ulong());
}

std::uint32_t blamed_for(Rule rule) {
    switch (rule) {
        case Rule::BoardCase: return bit(Board);
        case Rule::CpuSocket:
        case Rule::Bios: return bit(Processor);
        case Rule::Memory:
        case Rule::MemoryHeight: return bits_of(all_sticks);
        case Rule::CoolerCpu:
        case Rule::CoolerCase: return bit(CpuCooler);
        case Rule::GpuCase: return bit(Card);
        default: return bit(Supply);
    }
}

bool is_open(const Bench& bench, const StepFacts& facts) {
    if (facts.part == CaseFrame || bench.is_done(facts.step)) return false;
    if (rides_on_board(facts.part) && !bench.is_done(Step::BoardOnBench)) return false;
    if (!is_stick(facts.part)) return true;
    const bool is_on_board = bench.picks().board().ram_slots > 2 || facts.part == Ram2 || facts.part == Ram4;
    return is_on_board && sticks_in(bench.fitted()) < bench.picks().ram().sticks;
}

}  // namespace

BenchViewState view_state_of(const Bench& bench, std::optional<Part> held) {
    const Fitting& fitting = bench.fitting();
    BenchViewState state{.code = code_of(bench.picks()),
                         .fitted = bits_of(bench.fitted()) | (bench.is_board_on_bench() ? bit(bench_slot) : 0),
                         .loose = bits_of(fitting.loose),
                         .left_out = bits_of(bench.build().left_out),
                         .plugged = bits_of(fitting.plugged),
                         .faults = bits_of(bench.faults()),
                         .paste = fitting.paste,
                         .cpu_turns = fitting.cpu_turns,
                         .is_lever_up = fitting.is_lever_up,
                         .is_drive_tilted = fitting.is_drive_tilted,
                         .is_front_flipped = bench.build().flips.front,
                         .is_rear_flipped = bench.build().flips.rear,
                         .is_rear_fan_unturned = fitting.is_rear_fan_unturned,
                         .open_leads = bits_of(bench.open_leads()),
                         .can_lift_lever = can_lift_lever(bench),
                         .can_add_paste = can_add_paste(bench),
                         .starts = fitting.starts};
    for (const StepFacts& facts : all_steps()) {
        const Part part = facts.part;
        if (is_open(bench, facts)) state.open |= bit(facts.slot());
        if (part == CaseFrame) continue;
        if (bench.is_in_tray(part)) state.pickable |= bit(part);
        if (can_turn(bench, part)) state.turnable |= bit(part);
        const bool is_on_bench = part == Board && bench.is_board_on_bench();
        if (bench.is_in_tray(part) && !is_on_bench) state.on_desk |= bit(part);
        if (bench.order() == Order::Service && part != Cables && (bench.fitted()[part] || is_on_bench))
            state.removable |= bit(part);
    }
    if (held) {
        state.held = *held;
        state.held_slot = facts_of(bench.step_for(*held)).slot();
    }
    return state;
}

std::uint32_t parts_blamed_for(const Findings& findings) {
    std::uint32_t parts = 0;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Block) parts |= blamed_for(finding.rule);
    }
    return parts;
}

}  // namespace yard::pc
