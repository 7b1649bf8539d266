// What a round shows of itself.
#include "games/pc/sim/round.h"

namespace yard::pc {
namespace {

std::uint32_t bit(std::size_t index) { return 1U << index; }

std::uint32_t blocking_rules(const Findings& findings) {
    std::uint32_t rules = 0;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Block) rules |= bit(std::to_underlying(finding.rule));
    }
    return rules;
}

/// The part that is in the way, rather than the one that it is in the way of.
std::uint32_t parts_blamed_for(Rule rule) {
    switch (rule) {
        case Rule::BoardCase: return bit(Board);
        case Rule::CpuSocket:
        case Rule::Bios: return bit(Processor);
        case Rule::Memory:
        case Rule::MemoryHeight: return bit(Ram1) | bit(Ram2) | bit(Ram3) | bit(Ram4);
        case Rule::CoolerCpu:
        case Rule::CoolerCase: return bit(CpuCooler);
        case Rule::GpuCase: return bit(Card);
        default: return bit(Supply);
    }
}

bool loses_a_need(const Brief& brief, const Build& from, const Build& to) {
    const std::vector<Need> before = brief.needs(from);
    return !std::ranges::equal(before, brief.needs(to),
                               [](const Need& was, const Need& now) { return now.is_met || !was.is_met; });
}

void mark_slots(BenchViewState& view_state, const Bench& bench, const Setup& setup) {
    const std::optional<Step> current = bench.current_step();
    for (const StepFacts& facts : all_steps()) {
        const bool has_its_board = !rides_on_board(facts.part) || bench.is_done(Step::BoardOnBench);
        if (facts.part == CaseFrame || bench.is_done(facts.step) || !has_its_board ||
            !is_in_kit(bench.picks(), facts.part))
            continue;
        view_state.open |= bit(facts.slot());
        const bool is_suggested = current == facts.step || (setup.tier == Tier::Easy && bench.is_possible(facts.step));
        if (is_suggested && setup.is_gentle()) view_state.glowing |= bit(facts.slot());
    }
}

}  // namespace

std::optional<Outcome> Round::outcome() const {
    if (!has_booted_ || !setup_.is_timed()) return std::nullopt;
    return outcome_of(setup_, bench_.build(), seconds_, mistakes_);
}

Findings Round::visible_findings(const Build& build) const {
    Findings findings = judge(build);
    std::erase_if(findings,
                  [this](const Finding& finding) { return is_rule_hidden_ && finding.rule == Rule::MemoryHeight; });
    return findings;
}

std::optional<Swap> Round::fix_for(Kind kind) const {
    const Build& build = bench_.build();
    const std::uint32_t to_clear = blocking_rules(concerning(kind, visible_findings(build)));
    if (to_clear == 0 || !can_swap()) return std::nullopt;
    const std::uint32_t may_stay = blocking_rules(visible_findings(build)) & ~to_clear;
    std::optional<Swap> best;
    for (const Kind other : all_kinds) {
        for (std::size_t index = 0; index < facts_of(other).count; ++index) {
            const Build swapped = build.with(other, index);
            if (best && swapped.total() >= build.with(best->kind, best->index).total()) continue;
            if (setup_.mode == Mode::Brief && loses_a_need(briefs[setup_.brief], build, swapped)) continue;
            if ((blocking_rules(visible_findings(swapped)) & ~may_stay) == 0) best = Swap{other, index};
        }
    }
    return best;
}

BenchViewState Round::view_state() const {
    const Part wanted = facts_of(bench_.current_step().value_or(Step::PowerOn)).part;
    BenchViewState view_state{
        .code = code_of(bench_.picks()),
        .fitted =
            static_cast<std::uint32_t>(bench_.fitted().to_ulong()) | (bench_.is_board_on_bench() ? bit(bench_slot) : 0),
        .left_out = static_cast<std::uint32_t>(bench_.build().left_out.to_ulong()),
        .held_slot_glows = setup_.is_gentle(),
        .is_forgiving = setup_.tier == Tier::Easy,
        .is_bench_work = bench_.is_board_on_bench() && rides_on_board(wanted) && setup_.mode != Mode::Free,
        .is_far_side_work = (wanted == SataDrive || wanted == PanelRight) && setup_.mode != Mode::Free,
        .has_paste = bench_.is_done(Step::Paste),
        .is_front_flipped = bench_.build().flips.front,
        .is_rear_flipped = bench_.build().flips.rear,
        .is_diagnosis = setup_.mode == Mode::WontBoot,
        .is_powered = has_booted_,
        .refusals = static_cast<std::uint32_t>(mistakes_)};
    if (is_building()) mark_slots(view_state, bench_, setup_);
    for (const Finding& finding : visible_findings(bench_.build())) {
        if (finding.severity == Severity::Block) view_state.clashing |= parts_blamed_for(finding.rule);
    }
    if (!chosen_) return view_state;
    if (is_building()) {
        view_state.held = *chosen_;
        view_state.held_slot = facts_of(bench_.step_for(*chosen_)).slot();
    } else {
        view_state.selected = *chosen_;
    }
    return view_state;
}

}  // namespace yard::pc
