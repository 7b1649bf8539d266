// Next step and Hint. Doing as either says is never a mistake.
#include "games/pc/sim/handling.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/round.h"

namespace yard::pc {
namespace {

bool lacks_paste(const Bench& bench) { return can_add_paste(bench) && bench.fitting().paste < min_good_paste; }

}  // namespace

void Round::ask_for_help(int cost_s) {
    if (setup_.is_gentle()) return;
    is_clock_running_ = true;
    seconds_ += cost_s;
}

bool Round::needs_left_out_sticks() const {
    const Picks& picks = bench_.picks();
    const int wanted = briefs[setup_.brief].ram_gigabytes;
    return setup_.mode == Mode::Brief && bench_.build().memory_gigabytes() < wanted &&
           picks.ram().gigabytes >= wanted && picks.board().ram_slots >= picks.ram().sticks;
}

Reply Round::advise_with_nothing_to_fit() {
    chosen_.reset();
    if (!bench_.current_step())
        return {"The memory does not suit the motherboard. Swap one of them on the spec sheet."};
    const std::string obstacles = obstacles_to_boot();
    if (obstacles.empty()) return {facts_of(Step::PowerOn).hint};
    return {"It would not start yet." + obstacles + " Swap a part on the spec sheet."};
}

std::string Round::prepare_for(Step step) {
    const Fitting& fitting = bench_.fitting();
    if (step == Step::Cooler && lacks_paste(bench_)) {
        bench_.add_paste(pea_of_paste - fitting.paste);
        return "Paste goes on first, and now it is on. ";
    }
    if (step == Step::Cpu && (!fitting.is_lever_up || fitting.cpu_turns != 0)) {
        bench_.lift_lever();
        while (fitting.cpu_turns != 0) bench_.turn(Processor);
        return "The lever is up, and the corners match. ";
    }
    if (step == Step::Cables && chosen_ == Cables) {
        // Each lead is a step of its own, with nothing more to pick up.
        handle(bench_, chosen_, {Action::Place});
        return "One more lead is in. ";
    }
    if (step != Step::FanRear || !fitting.is_rear_fan_unturned) return {};
    bench_.turn(FanRear);
    return "The fan is turned to blow out. ";
}

Reply Round::next_step() {
    if (!is_building()) return {};
    std::string prepared = needs_left_out_sticks() ? "The brief needs every stick." + make_way_for_sticks() + ' ' : "";
    const Bench before = bench_;
    if (bench_.fitting().loose.any()) prepared += "What was loose is fastened. ";
    bench_.fasten_all();
    prepared += prepare_for(bench_.current_step().value_or(Step::PowerOn));
    const Step step = bench_.current_step().value_or(Step::PowerOn);
    if (bench_.fitting() != before.fitting()) note_change(before);
    const Part part = facts_of(step).part;
    if (chosen_ == part && prepared.empty()) return {"You are holding it. Now place it."};

    ask_for_help(next_step_cost_s);
    ++assists_;
    if (step == Step::PowerOn) return {prepared + advise_with_nothing_to_fit().text};
    chosen_.reset();
    return {prepared + pick(part).text, Cue::Picked};
}

Reply Round::hint() {
    if (has_booted_) return {};
    ask_for_help(hint_cost_s);
    if (const ActiveFault* active = chosen_ ? fault_in(*chosen_) : nullptr) {
        return {active->fault->clue(Tier::Easy) + (active->fault->remedy == Remedy::Reseat
                                                       ? " This is the part: reseat it."
                                                       : " This is the part: swap it.")};
    }
    if (const auto active = std::ranges::find(faults_, false, &ActiveFault::is_fixed); active != faults_.end())
        return {active->fault->clue(Tier::Easy) + " Inspect each suspect, or try a spare, before you treat it."};
    if (needs_left_out_sticks()) return {"The brief needs every stick. Press Fit the rest, on the spec sheet."};

    const Step step = bench_.current_step().value_or(Step::PowerOn);
    if (step == Step::PowerOn) return advise_with_nothing_to_fit();
    if (step == Step::Cooler && lacks_paste(bench_)) return {facts_of(Step::Paste).hint};
    const Prompt prompt = prompt_for(bench_, step);
    const bool is_whole_step = prompt.instruction == facts_of(step).label;
    return {prompt.instruction + ". " + (is_whole_step ? facts_of(step).hint : prompt.gesture)};
}

}  // namespace yard::pc
