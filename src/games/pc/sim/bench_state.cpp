// What a bench says of itself.
#include "games/pc/sim/bench.h"

namespace yard::pc {

PartSet Bench::fitted() const {
    PartSet parts;
    for (std::size_t part = 0; part < part_count; ++part) parts[part] = assembly_.socket_of(part) == part;
    return parts.set(CaseFrame);
}

bool Bench::is_reversed(Part fan) const {
    return fan == FanFront ? build_.flips.front : build_.flips.rear || fitting_.is_rear_fan_unturned;
}

FaultSet Bench::faults() const {
    FaultSet all = fitting_.defects;
    for (std::size_t lead = 0; lead < lead_count; ++lead) all[loose_lead_faults[lead]] = !fitting_.plugged[lead];
    all[ProudStick] = sticks_in(fitting_.loose) > 0;
    all[ProudCard] = fitting_.loose[Card];
    all[NoPaste] = is_done(Step::Cooler) && fitting_.paste == 0;
    return all;
}

FaultSet Bench::defects_of(Kind kind) const {
    FaultSet own;
    for (const Fault& fault : all_faults()) own[fault.id()] = part_facts[fault.part].kind == kind;
    return own & fitting_.defects;
}

Condition Bench::condition() const { return {build_, fitting_.paste, is_single_channel(fitted()), faults()}; }

bool Bench::is_done(Step step) const {
    const Part part = facts_of(step).part;
    return is_stick(part) ? fitted()[part] : assembly_.filled(std::to_underlying(step)) > 0;
}

std::optional<Step> Bench::awaited_by(Step step) const {
    return assembly_.awaited_by(std::to_underlying(step)).transform([this](assembly::RowId row) {
        if (!is_stick(all_steps()[row].part)) return all_steps()[row].step;
        return fitted()[Ram2] ? Step::Ram4 : Step::Ram2;
    });
}

std::optional<Finding> Bench::objection_to(Step step) const {
    const Part part = facts_of(step).part;
    return part == CaseFrame ? std::nullopt : judge_placing(part, picks(), fitted(), is_board_on_bench());
}

bool Bench::is_possible(Step step) const {
    if (is_done(step) || awaited_by(step)) return false;
    const std::optional<Finding> objection = objection_to(step);
    return !objection || objection->severity != Severity::Block;
}

std::optional<Step> Bench::current_step() const {
    for (const StepFacts& facts : all_steps()) {
        if (fitting_.loose[facts.part]) return step_for(facts.part);
    }
    for (const StepFacts& facts : all_steps()) {
        if (is_possible(facts.step) && is_in_kit(facts.part) && !is_left_out(facts.part))
            return facts.step == Step::Paste ? Step::Cooler : facts.step;
    }
    return std::nullopt;
}

Step Bench::step_for(Part part) const {
    if (part == Board) return is_done(Step::BoardOnBench) ? Step::BoardInCase : Step::BoardOnBench;
    return std::ranges::find(all_steps(), part, &StepFacts::part)->step;
}

Motion Bench::motion_for(Part part) const {
    if (!fitting_.loose[part]) return Motion::None;
    return part == NvmeDrive && fitting_.is_drive_tilted ? Motion::Tilt : part_facts[part].fastening;
}

LeadSet Bench::open_leads() const {
    LeadSet leads;
    if (!is_possible(Step::Cables)) return leads;
    for (std::size_t lead = 0; lead < lead_count; ++lead) leads[lead] = fitted()[lead_facts[lead].into];
    return leads & ~fitting_.plugged;
}

PartSet Bench::slots_for(int sticks) const {
    PartSet slots = fitted() & all_sticks;
    for (const bool is_last_resort : {false, true}) {
        for (const Part slot : sticks_in_order) {
            if (sticks_in(slots) < sticks && build_.left_out[slot] == is_last_resort) slots.set(slot);
        }
    }
    return slots;
}

bool Bench::is_left_out(Part part) const {
    return is_stick(part) && is_in_kit(part) && !slots_for(build_.sticks())[part];
}

bool Bench::is_in_tray(Part part) const {
    if (part == Board && is_board_on_bench()) return is_possible(Step::BoardInCase);
    return !fitted()[part] && is_in_kit(part) && !fitting_.missing[part];
}

}  // namespace yard::pc
