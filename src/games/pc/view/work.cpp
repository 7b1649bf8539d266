#include "games/pc/view/work.h"

#include <bit>

namespace yard::pc {
namespace {

Part first_of(std::uint32_t parts) { return static_cast<Part>(std::countr_zero(parts)); }

/// The lead that a part still lacks, if it has just been fastened. A set course takes the leads in its own order.
std::optional<Lead> lead_lacked(const BenchViewState& before, const BenchViewState& after) {
    if (after.next_slot >= 0) return std::nullopt;
    for (const Lead lead : all_leads) {
        if (is_in(after.open_leads, lead) && is_in(before.loose & ~after.loose, lead_facts[lead].into)) return lead;
    }
    return std::nullopt;
}

}  // namespace

void Attention::follow(const BenchViewState& before, const BenchViewState& after) {
    const std::uint32_t loosened = after.loose & ~before.loose;
    const bool has_moved_on = before.held >= 0 || after.fitted != before.fitted || after.loose != before.loose ||
                              after.plugged != before.plugged || after.code != before.code;
    const bool is_half_done = touched_ && is_in(after.loose & before.loose, *touched_);
    if (after.held >= 0) {
        turn_to(static_cast<Part>(after.held));
    } else if (loosened != 0 &&
               (before.held >= 0 || std::has_single_bit(after.fitted & ~before.fitted & ~bit(bench_slot)))) {
        turn_to(first_of(loosened));
    } else if (const auto lead = lead_lacked(before, after)) {
        turn_to(Cables, lead);
    } else if (after.is_lever_up && !before.is_lever_up) {
        turn_to(Processor);
    } else if (after.can_add_paste && (after.paste > before.paste || is_in(before.fitted, CpuCooler))) {
        turn_to(CpuCooler);
    } else if ((after.plugged & ~before.plugged) != 0 && after.open_leads != 0 && !is_in_service(after)) {
        turn_to(Cables);
    } else if (after.selected >= 0 && after.selected != before.selected) {
        turn_to(static_cast<Part>(after.selected));
    } else if (has_moved_on && !is_half_done) {
        turn_to(std::nullopt);
    }
    if (after.held == CpuCooler && before.held != CpuCooler) leaves_thin_paste_ = true;
    if (after.paste != before.paste) leaves_thin_paste_ = false;
    if (after.starts != before.starts) watches_run_ = true;
}

void Attention::turn_to(std::optional<Part> part, std::optional<Lead> lead) {
    touched_ = part;
    lead_ = lead;
    watches_run_ = false;
}

std::optional<Part> Attention::subject_in(const BenchViewState& state) const {
    if (state.loose != 0 && !is_in_service(state))
        return touched_ && is_in(state.loose, *touched_) ? *touched_ : first_of(state.loose);
    if (state.held >= 0) return static_cast<Part>(state.held);
    if (state.next_slot >= 0) return static_cast<Part>(part_in(state.next_slot));
    return touched_;
}

Work Attention::work_in(const BenchViewState& state) const {
    if (state.starts > 0 && (watches_run_ || state.is_powered)) return {Task::Watch};
    if (state.is_diagnosis) return {Task::Inspect, static_cast<Part>(std::max(state.selected, 0))};
    const std::optional<Part> subject = subject_in(state);
    if (subject.value_or(CaseFrame) == CaseFrame && state.can_power_on && !is_in_service(state)) return {Task::PowerOn};
    if (!subject) return {Task::Survey};

    const Part part = *subject;
    if (is_in(state.loose, part)) return {Task::Fasten, part};
    if (part == Cables && state.open_leads != 0) {
        const auto first = static_cast<Lead>(std::countr_zero(state.open_leads));
        return {Task::Plug, part, lead_ && is_in(state.open_leads, *lead_) ? *lead_ : first};
    }
    if (part == Processor && state.can_lift_lever) return {Task::Lever, part};
    if (part == Processor && is_cpu_over_socket(state)) return {Task::Align, part};
    const int enough_paste = leaves_thin_paste_ ? 1 : min_good_paste;
    if (part == CpuCooler && state.can_add_paste && state.paste < enough_paste) return {Task::Paste, part};
    return {is_in(state.pickable, part) && part != Cables ? Task::Place : Task::Inspect, part};
}

}  // namespace yard::pc
