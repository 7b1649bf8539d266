// The moves of a round.
#include "games/pc/sim/round.h"

#include "engine/core/text.h"

namespace yard::pc {
namespace {

std::string label_of(std::size_t part) { return part_facts[part].label; }

std::string what_next(const Bench& bench) {
    const std::optional<Step> step = bench.current_step();
    return step ? std::string(" Next: ") + bench.instruction_for(*step) + '.' : "";
}

std::string what_came_out(const PartSet& parts) {
    std::string list;
    for (std::size_t part = 0; part < part_count; ++part) {
        if (parts[part]) list.append(list.empty() ? " Back in the tray: " : ", ").append(label_of(part));
    }
    return list.empty() ? list : list + '.';
}

}  // namespace

Round::Round(const Build& build, std::uint64_t seed)
    : setup_{build == Build{} ? Mode::Guided : Mode::Free}, bench_(build, true), random_(seed) {
    restart(build);
}

Reply Round::resume() const {
    std::string text = "Your round is as you left it: " + setup_.name() + '.';
    if (setup_.is_timed() && is_clock_running_ && !has_booted_) text += " The clock counts up to a minute of a break.";
    if (!is_building()) return {text};
    return {text + (chosen_ ? " Holding: " + label_of(*chosen_) + '.' : what_next(bench_))};
}

Reply Round::reset() { return restart({bench_.picks(), bench_.build().flips}); }

Reply Round::set_mode(Mode mode) {
    setup_.mode = mode;
    setup_.tier = std::clamp(setup_.tier, facts_of(mode).easiest, facts_of(mode).hardest);
    return restart({});
}

Reply Round::set_tier(Tier tier) {
    setup_.tier = std::clamp(tier, facts_of(setup_.mode).easiest, facts_of(setup_.mode).hardest);
    return reset();
}

Reply Round::set_brief(std::size_t brief) {
    setup_.brief = brief;
    return reset();
}

Reply Round::restart(const Build& build) {
    bench_ = Bench(build, setup_.mode != Mode::Free);
    history_.clear();
    faults_.clear();
    chosen_.reset();
    mistakes_ = 0;
    seconds_ = 0;
    is_clock_running_ = has_booted_ = false;
    is_rule_hidden_ = setup_.mode == Mode::Brief && !setup_.is_gentle();
    if (setup_.mode == Mode::WontBoot) {
        for (const StepFacts& facts : all_steps()) bench_.perform(facts.step);
        for (const Fault* fault : draw_faults(setup_.tier, random_)) faults_.push_back({fault});
    }
    return {printed("A new round: %s, on %s.", facts_of(setup_.mode).name, facts_of(setup_.tier).name)};
}

void Round::pass_time(double elapsed_s) {
    if (is_clock_running_ && !has_booted_) seconds_ += std::min(elapsed_s, max_break_s);
}

Reply Round::pick(Part part) {
    if (has_booted_ || part == CaseFrame) return {};
    if (chosen_ == part) return put_down();
    if (setup_.mode == Mode::WontBoot) {
        chosen_ = part;
        return {label_of(part) + " selected. Inspect, reseat or swap it.", Cue::Picked};
    }
    if (!bench_.is_in_tray(part)) return {};
    chosen_ = part;
    is_clock_running_ = true;
    const bool needs_paste = part == CpuCooler && bench_.is_possible(Step::Paste) && setup_.is_gentle();
    return {"Holding: " + label_of(part) + (needs_paste ? ". It needs paste under it first." : "."), Cue::Picked};
}

Reply Round::put_down() {
    const std::optional<Part> part = std::exchange(chosen_, std::nullopt);
    if (!part) return {};
    return {label_of(*part) + (is_building() ? " put back." : " is no longer selected.")};
}

void Round::choose(std::optional<Part> part) {
    const bool can_be_chosen = part && !has_booted_ && (setup_.mode == Mode::WontBoot || bench_.is_in_tray(*part));
    chosen_ = can_be_chosen ? part : std::nullopt;
}

Reply Round::place() { return chosen_ ? place_in(facts_of(bench_.step_for(*chosen_)).slot()) : Reply{}; }

Reply Round::place_in(assembly::SocketId slot) {
    if (!chosen_ || !is_building()) return {};
    const Part part = *chosen_;
    const Step step = part == Board && slot == Board ? Step::BoardInCase : bench_.step_for(part);
    const StepFacts& facts = facts_of(step);
    if (slot != facts.slot()) {
        const std::string place = slot == bench_slot ? "the bench" : "another part’s place (" + label_of(slot) + ')';
        return refuse("That is " + place + ". " + facts.label + ": " + facts.hint);
    }
    if (const auto awaited = bench_.awaited_by(step)) {
        return refuse(std::string(facts.reason) + " First: " + facts_of(*awaited).label + '.');
    }
    const std::optional<Finding> objection = bench_.objection_to(step);
    if (objection && objection->severity == Severity::Block) return refuse(objection->reason);

    chosen_.reset();
    note_change();
    const PartSet left_out = bench_.build().left_out;
    bench_.perform(step);
    std::string done = label_of(part) + (step == Step::BoardOnBench ? " is on the bench." : " fitted.");
    if ((bench_.build().left_out & ~left_out).any()) done += ' ' + left_out_text(bench_.build());
    return {done + (objection ? ' ' + objection->reason : "") + what_next(bench_), Cue::Seated};
}

Reply Round::apply_paste() {
    if (!bench_.is_possible(Step::Paste)) return {};
    note_change();
    bench_.perform(Step::Paste);
    return {"Paste applied. The cooler can go on.", Cue::Seated};
}

Reply Round::mistake(std::string text) {
    ++mistakes_;
    is_clock_running_ = true;
    return {std::move(text), Cue::Refused};
}

Reply Round::refuse(const std::string& reason) {
    return mistake(setup_.is_gentle() ? "Not yet. " + reason : "Not yet.");
}

Reply Round::power_on() {
    if (has_booted_ || !bench_.is_possible(Step::PowerOn)) return {};
    is_clock_running_ = true;
    if (!std::ranges::all_of(faults_, &ActiveFault::is_fixed)) return diagnose();
    if (const std::string obstacles = obstacles_to_boot(); !obstacles.empty()) {
        return mistake("It does not start." + obstacles +
                       (needs_left_out_sticks() ? " Sticks were left out: press Fit the rest, on the spec sheet."
                                                : " Swap a part, and try again."));
    }
    has_booted_ = true;
    chosen_.reset();
    return {"It boots!", Cue::Booted};
}

std::string Round::obstacles_to_boot() {
    std::string text;
    for (const Finding& finding : judge(bench_.build())) {
        if (finding.severity != Severity::Block) continue;
        text.append(" ").append(finding.reason);
        if (finding.rule == Rule::MemoryHeight) is_rule_hidden_ = false;
    }
    if (setup_.mode != Mode::Brief) return text;
    for (const Need& need : briefs[setup_.brief].needs(bench_.build())) {
        if (!need.is_met) text.append(" The brief asks for: ").append(need.text).append(".");
    }
    return text;
}

void Round::note_change() {
    is_clock_running_ = true;
    if (setup_.mode != Mode::Free) return;
    has_booted_ = false;  // The sandbox goes on after a boot.
    if (history_.size() == max_undo) history_.erase(history_.begin());
    history_.push_back(bench_);
}

Reply Round::swap(const Swap& swap) {
    if (!can_swap() || bench_.picks()[swap.kind] == swap.index) return {};
    note_change();
    const PartSet before = bench_.fitted();
    bench_.swap(swap.kind, swap.index);
    if (chosen_ && !bench_.is_in_tray(*chosen_)) chosen_.reset();

    const Build& build = bench_.build();
    std::string text = printed("Swapped to the %s. The total is %s.", build.picks.listing(swap.kind).name,
                               dollars(build.total()).c_str());
    if (const Findings findings = concerning(swap.kind, visible_findings(build)); !findings.empty()) {
        text.append(" ").append(std::ranges::max(findings, {}, &Finding::severity).reason);
    }
    return {text + what_came_out(before & ~bench_.fitted()), Cue::Picked};
}

Reply Round::flip(Part fan) {
    if (!can_swap()) return {};
    note_change();
    bench_.flip(fan);
    const Flips flips = bench_.build().flips;
    const bool blows_out = fan == FanFront ? flips.front : !flips.rear;
    return {label_of(fan) + (blows_out ? " now blows out." : " now blows in."), Cue::Picked};
}

std::string Round::make_way_for_sticks() {
    note_change();
    const PartSet before = bench_.fitted();
    bench_.make_way_for_sticks();
    return what_came_out(before & ~bench_.fitted());
}

Reply Round::fit_the_rest() {
    if (!can_fit_the_rest()) return {};
    const std::string taken_out = make_way_for_sticks();
    return {"The way to the memory slots is clear." + taken_out + what_next(bench_), Cue::Picked};
}

Reply Round::undo() {
    if (history_.empty()) return {};
    bench_ = std::move(history_.back());
    history_.pop_back();
    chosen_.reset();
    has_booted_ = false;
    return {"Undone." + what_next(bench_), Cue::Picked};
}

Reply Round::diagnose() {
    Reply reply{"It does not start.", Cue::Beeped};
    for (const ActiveFault& active : faults_) {
        if (active.is_fixed) continue;
        reply.text.append(" ").append(active.fault->clue(setup_.tier));
        reply.beeps.append(active.fault->beeps).append(" ");
    }
    return reply;
}

Round::ActiveFault* Round::fault_in(Part part) {
    const auto found = std::ranges::find_if(
        faults_, [part](const ActiveFault& active) { return !active.is_fixed && active.fault->part == part; });
    return found == faults_.end() ? nullptr : &*found;
}

Reply Round::inspect() {
    if (!chosen_ || setup_.mode != Mode::WontBoot) return {};
    is_clock_running_ = true;
    const Part part = *chosen_;
    const ActiveFault* active = fault_in(part);
    return {label_of(part) + ": " + (active != nullptr ? active->fault->on_inspection : "Nothing is wrong with it.")};
}

Reply Round::treat(Remedy remedy) {
    if (!chosen_ || setup_.mode != Mode::WontBoot) return {};
    const Part part = *chosen_;
    ActiveFault* active = fault_in(part);
    if (active == nullptr) return mistake(label_of(part) + ": nothing was wrong with it.");
    if (remedy == Remedy::Reseat && active->fault->remedy == Remedy::Replace)
        return mistake("Reseating it changes nothing.");
    active->is_fixed = true;
    is_clock_running_ = true;
    const std::string fixed = std::string("Fixed. ") + active->fault->name + '.';
    if (remedy != active->fault->remedy)
        return mistake(fixed + " A reseat would have done, so the new part was wasted.");
    return {fixed, Cue::Seated};
}

}  // namespace yard::pc
