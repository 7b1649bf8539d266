// What a round shows of itself.
#include "games/pc/sim/round.h"

namespace yard::pc {
namespace {

std::uint32_t blocking_rules(const Findings& findings) {
    std::uint32_t rules = 0;
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Block) rules |= bit(std::to_underlying(finding.rule));
    }
    return rules;
}

bool loses_a_need(const Brief& brief, const Build& from, const Build& to) {
    const std::vector<Need> before = brief.needs(from);
    return !std::ranges::equal(before, brief.needs(to),
                               [](const Need& was, const Need& now) { return now.is_met || !was.is_met; });
}

std::uint32_t glowing_slots(const Bench& bench, std::optional<Step> current, Tier tier) {
    std::uint32_t slots = 0;
    for (const StepFacts& facts : all_steps()) {
        if (current == facts.step || (tier == Tier::Easy && bench.is_possible(facts.step))) slots |= bit(facts.slot());
    }
    return slots;
}

}  // namespace

std::optional<Step> Round::shown_step() const {
    if (has_booted_) return std::nullopt;
    if (setup_.mode != Mode::Free || bench_.fitting().loose.any()) return bench_.current_step();
    if (chosen_ == CpuCooler && bench_.is_possible(Step::Paste)) return Step::Cooler;
    if (chosen_ && bench_.is_possible(bench_.step_for(*chosen_))) return bench_.step_for(*chosen_);
    if (bench_.fitting().is_lever_up && bench_.is_possible(Step::Cpu)) return Step::Cpu;
    return bench_.is_possible(Step::Cooler) ? Step::Cooler : bench_.current_step();
}

std::optional<Outcome> Round::outcome() const {
    if (!has_booted_ || !setup_.is_timed()) return std::nullopt;
    return outcome_of(setup_, bench_.build(), seconds_, mistakes_, assists_);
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
    const bool is_diagnosis = setup_.mode == Mode::WontBoot;
    BenchViewState state =
        is_diagnosis && !has_booted_ ? view_state_of(ailing_bench(), std::nullopt) : view_state_of(bench_, chosen_);
    state.can_power_on = can_power_on();
    state.clashing = parts_blamed_for(visible_findings(bench_.build()));
    state.held_slot_glows = setup_.is_gentle();
    state.is_forgiving = setup_.tier == Tier::Easy;
    state.is_diagnosis = is_diagnosis;
    state.is_powered = has_booted_;
    state.refusals = static_cast<std::uint32_t>(mistakes_);
    if (!is_building()) {
        state.open = state.pickable = state.turnable = 0;
        if (chosen_) state.selected = *chosen_;
        return state;
    }
    if (setup_.is_gentle()) state.glowing = glowing_slots(bench_, shown_step(), setup_.tier) & state.open;
    if (const auto step = bench_.current_step(); step && setup_.mode != Mode::Free)
        state.next_slot = facts_of(*step).slot();
    return state;
}

}  // namespace yard::pc
