#include "games/pc/sim/bench.h"

namespace yard::pc {

Bench::Bench(const Picks& picks, bool is_strict)
    : picks_(picks), is_strict_(is_strict), assembly_(blueprint_for(picks, is_strict)) {}

void Bench::perform(Step step) {
    if (step != Step::PowerOn) assembly_.install(facts_of(step).part, facts_of(step).slot());
}

void Bench::swap(Kind kind, std::size_t index) {
    picks_ = picks_.with(kind, index);
    assembly_.set_rows(blueprint_for(picks_, is_strict_).rows);
    for (const Part stick : {Ram1, Ram3}) {
        if (!is_in_kit(picks_, stick)) assembly_.loosen(stick);
    }
    // An air cooler in place of a liquid one would shut out sticks that are still needed.
    if (!awaited_by(Step::Paste)) return;
    for (const Step step : {Step::Paste, Step::Cooler}) assembly_.loosen(facts_of(step).part);
}

PartSet Bench::fitted() const {
    PartSet parts;
    for (std::size_t part = 0; part < part_count; ++part) parts[part] = assembly_.socket_of(part) == part;
    return parts.set(CaseFrame);
}

std::optional<Step> Bench::awaited_by(Step step) const {
    return assembly_.awaited_by(std::to_underlying(step)).transform([](assembly::RowId row) {
        return all_steps()[row].step;
    });
}

std::optional<Finding> Bench::objection_to(Step step) const {
    const Part part = facts_of(step).part;
    return part == CaseFrame ? std::nullopt : judge_placing(part, picks_, fitted(), is_board_on_bench());
}

bool Bench::is_possible(Step step) const {
    if (is_done(step) || awaited_by(step) || !is_in_kit(picks_, facts_of(step).part)) return false;
    const std::optional<Finding> objection = objection_to(step);
    return !objection || objection->severity != Severity::Block;
}

std::optional<Step> Bench::current_step() const {
    for (const StepFacts& facts : all_steps()) {
        const bool is_passed_over = facts.is_optional() && is_done(Step::BoardInCase);
        if (is_possible(facts.step) && !is_passed_over) return facts.step == Step::Paste ? Step::Cooler : facts.step;
    }
    return std::nullopt;
}

const char* Bench::instruction_for(Step step) const {
    return step == Step::Cooler && !is_done(Step::Paste) ? "Apply paste, then mount the cooler" : facts_of(step).label;
}

Step Bench::step_for(Part part) const {
    if (part == Board) return is_done(Step::BoardOnBench) ? Step::BoardInCase : Step::BoardOnBench;
    return std::ranges::find(all_steps(), part, &StepFacts::part)->step;
}

bool Bench::is_in_tray(Part part) const {
    if (part == Board && is_board_on_bench()) return is_possible(Step::BoardInCase);
    return !fitted()[part] && is_in_kit(picks_, part);
}

}  // namespace yard::pc
