// The moves of a round.
#include "games/pc/sim/round.h"

#include "core/text.h"

namespace yard::pc {
namespace {

constexpr std::size_t max_undo = 200;

std::string label_of(std::size_t part) { return part_facts[part].label; }

std::string what_next(const Bench& bench) {
    const std::optional<Step> step = bench.current_step();
    return step ? std::string(" Next: ") + bench.instruction_for(*step) + '.' : "";
}

}  // namespace

Round::Round(const Picks& picks, std::uint64_t seed)
    : setup_{picks == Picks{} ? Mode::Guided : Mode::Free}, bench_(picks, true), random_(seed) {
    restart(picks);
}

Reply Round::reset() { return restart(bench_.picks()); }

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

Reply Round::restart(const Picks& picks) {
    bench_ = Bench(picks, setup_.mode != Mode::Free);
    history_.clear();
    troubles_.clear();
    chosen_.reset();
    mistakes_ = 0;
    seconds_ = 0;
    is_clock_running_ = has_booted_ = false;
    is_rule_hidden_ = setup_.mode == Mode::Brief && !setup_.is_gentle();
    if (setup_.mode == Mode::WontBoot) {
        for (const StepFacts& facts : all_steps()) bench_.perform(facts.step);
        for (const Fault* fault : draw_faults(setup_.tier, random_)) troubles_.push_back({fault});
    }
    return {printed("A new round: %s, on %s.", facts_of(setup_.mode).name, facts_of(setup_.tier).name)};
}

void Round::pass_time(double elapsed_s) {
    if (is_clock_running_ && !has_booted_) seconds_ += elapsed_s;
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
    remember();
    bench_.perform(step);
    const std::string done = label_of(part) + (step == Step::BoardOnBench ? " is on the bench." : " fitted.");
    return {done + (objection ? ' ' + objection->reason : "") + what_next(bench_), Cue::Seated};
}

Reply Round::apply_paste() {
    if (!bench_.is_possible(Step::Paste)) return {};
    remember();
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

void Round::ask_for_help(int cost_s) {
    if (setup_.is_gentle()) return;
    is_clock_running_ = true;
    seconds_ += cost_s;
}

Reply Round::next_step() {
    const std::optional<Step> step = bench_.current_step();
    if (!step || !is_building()) return {};
    const Part part = facts_of(*step).part;
    if (part == CaseFrame) return {facts_of(*step).hint};
    if (chosen_ == part) return {"You are holding it. Now place it."};
    ask_for_help(next_step_cost_s);
    return pick(part);
}

Reply Round::hint() {
    if (has_booted_) return {};
    if (const auto trouble = std::ranges::find(troubles_, false, &Trouble::is_fixed); trouble != troubles_.end()) {
        ask_for_help(hint_cost_s);
        return {trouble->fault->clue(Tier::Easy)};
    }
    const std::optional<Step> step = bench_.current_step();
    if (!step) return {"The memory does not suit the motherboard. Swap one of them on the spec sheet."};
    ask_for_help(hint_cost_s);
    return {facts_of(*step).hint};
}

Reply Round::power_on() {
    if (has_booted_ || !bench_.is_possible(Step::PowerOn)) return {};
    is_clock_running_ = true;
    if (!std::ranges::all_of(troubles_, &Trouble::is_fixed)) return diagnose();
    if (const std::string obstacles = obstacles_to_boot(); !obstacles.empty()) {
        return mistake("It does not start." + obstacles + " Swap a part, and try again.");
    }
    has_booted_ = true;
    chosen_.reset();
    return {"It boots!", Cue::Booted};
}

std::string Round::obstacles_to_boot() {
    std::string text;
    for (const Finding& finding : judge(bench_.picks())) {
        if (finding.severity != Severity::Block) continue;
        text.append(" ").append(finding.reason);
        if (finding.rule == Rule::MemoryHeight) is_rule_hidden_ = false;
    }
    if (setup_.mode != Mode::Brief) return text;
    for (const Need& need : briefs[setup_.brief].needs(bench_.picks())) {
        if (!need.is_met) text.append(" The brief asks for: ").append(need.text).append(".");
    }
    return text;
}

void Round::remember() {
    is_clock_running_ = true;
    if (setup_.mode != Mode::Free) return;
    has_booted_ = false;  // The sandbox goes on after a boot.
    if (history_.size() == max_undo) history_.erase(history_.begin());
    history_.push_back(bench_);
}

Reply Round::swap(const Swap& swap) {
    if (!can_swap() || bench_.picks()[swap.kind] == swap.index) return {};
    remember();
    const PartSet before = bench_.fitted();
    bench_.swap(swap.kind, swap.index);
    if (chosen_ && !bench_.is_in_tray(*chosen_)) chosen_.reset();

    const Picks& picks = bench_.picks();
    std::string text =
        printed("Swapped to the %s. The total is %s.", picks.listing(swap.kind).name, dollars(picks.total()).c_str());
    if (const Findings findings = concerning(swap.kind, visible_findings(picks)); !findings.empty()) {
        text.append(" ").append(std::ranges::max(findings, {}, &Finding::severity).reason);
    }
    for (std::size_t part = 0; part < part_count; ++part) {
        if (before[part] && !bench_.fitted()[part]) text.append(" ").append(label_of(part)).append(" came out.");
    }
    return {std::move(text), Cue::Picked};
}

Reply Round::flip(Part fan) {
    if (!can_swap()) return {};
    remember();
    bool& is_flipped = fan == FanFront ? bench_.flips.front : bench_.flips.rear;
    is_flipped = !is_flipped;
    return {label_of(fan) + (is_flipped == (fan == FanFront) ? " now blows out." : " now blows in."), Cue::Picked};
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
    for (const Trouble& trouble : troubles_) {
        if (trouble.is_fixed) continue;
        reply.text.append(" ").append(trouble.fault->clue(setup_.tier));
        reply.beeps.append(trouble.fault->beeps).append(" ");
    }
    return reply;
}

Round::Trouble* Round::trouble_with(Part part) {
    const auto found = std::ranges::find_if(
        troubles_, [part](const Trouble& trouble) { return !trouble.is_fixed && trouble.fault->part == part; });
    return found == troubles_.end() ? nullptr : &*found;
}

Reply Round::inspect() {
    if (!chosen_ || setup_.mode != Mode::WontBoot) return {};
    is_clock_running_ = true;
    const Part part = *chosen_;
    const Trouble* trouble = trouble_with(part);
    return {label_of(part) + ": " + (trouble != nullptr ? trouble->fault->on_inspection : "Nothing is wrong with it.")};
}

Reply Round::treat(Remedy remedy) {
    if (!chosen_ || setup_.mode != Mode::WontBoot) return {};
    const Part part = *chosen_;
    Trouble* trouble = trouble_with(part);
    if (trouble == nullptr) return mistake(label_of(part) + ": nothing was wrong with it.");
    if (remedy == Remedy::Reseat && trouble->fault->remedy == Remedy::Replace)
        return mistake("Reseating it changes nothing.");
    trouble->is_fixed = true;
    is_clock_running_ = true;
    const std::string fixed = std::string("Fixed. ") + trouble->fault->name + '.';
    if (remedy != trouble->fault->remedy)
        return mistake(fixed + " A reseat would have done, so the new part was wasted.");
    return {fixed, Cue::Seated};
}

}  // namespace yard::pc
