// Next step and Hint. Doing as either says is never a mistake.
#include "games/pc/sim/round.h"

namespace yard::pc {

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

Reply Round::next_step() {
    if (!is_building()) return {};
    std::string prepared = needs_left_out_sticks() ? "The brief needs every stick." + make_way_for_sticks() + ' ' : "";
    const Step step = bench_.current_step().value_or(Step::PowerOn);
    if (step == Step::Cooler && apply_paste().cue == Cue::Seated) prepared += "Paste goes on first, and now it is on. ";
    const Part part = facts_of(step).part;
    if (chosen_ == part && prepared.empty()) return {"You are holding it. Now place it."};

    ask_for_help(next_step_cost_s);
    if (step == Step::PowerOn) return advise_with_nothing_to_fit();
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
        return {active->fault->clue(Tier::Easy) + " Inspect each suspect before you treat it."};
    if (needs_left_out_sticks()) return {"The brief needs every stick. Press Fit the rest, on the spec sheet."};

    const Step step = bench_.current_step().value_or(Step::PowerOn);
    if (step == Step::PowerOn) return advise_with_nothing_to_fit();
    if (step == Step::Cooler && !bench_.is_done(Step::Paste)) return {facts_of(Step::Paste).hint};
    return {std::string(facts_of(step).label) + ". " + facts_of(step).hint};
}

}  // namespace yard::pc
