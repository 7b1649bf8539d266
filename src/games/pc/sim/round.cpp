// The moves of a round.
#include "games/pc/sim/round.h"

#include "engine/core/text.h"
#include "games/pc/sim/handling.h"
#include "games/pc/sim/prompts.h"

namespace yard::pc {
namespace {

std::string what_came_out(const PartSet& parts) {
    std::string list;
    for (std::size_t part = 0; part < part_count; ++part) {
        if (parts[part]) list.append(list.empty() ? " Back in the tray: " : ", ").append(label_of(part));
    }
    return list.empty() ? list : list + '.';
}

}  // namespace

Round::Round(const Build& build, std::uint64_t seed)
    : setup_{build == Build{} ? Mode::Guided : Mode::Free}, bench_(build, Order::Strict), random_(seed) {
    restart(build);
}

Reply Round::resume() const {
    std::string text = "Your round is as you left it: " + setup_.name() + '.';
    if (setup_.is_timed() && is_clock_running_ && !has_booted_) text += " The clock counts up to a minute of a break.";
    if (!is_building()) return {text};
    return {text + (chosen_ ? " Holding: " + label_of(*chosen_) + '.' : what_next(bench_))};
}

Reply Round::reset() {
    // Where parts cannot be chosen, a fan that faces the wrong way was a slip and not a choice.
    return restart({bench_.picks(), setup_.can_swap() ? bench_.build().flips : Flips{}});
}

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
    bench_ = setup_.mode == Mode::WontBoot ? Bench::assembled(build, order()) : Bench(build, order());
    history_.clear();
    faults_.clear();
    chosen_.reset();
    mistakes_ = assists_ = 0;
    seconds_ = 0;
    is_clock_running_ = has_booted_ = false;
    is_rule_hidden_ = setup_.mode == Mode::Brief && !setup_.is_gentle();
    if (setup_.mode == Mode::WontBoot) {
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
        return {label_of(part) + " selected. Inspect it, try a spare, or reseat or swap it.", Cue::Picked};
    }
    Reply reply = handle(bench_, chosen_, {Action::Pick, part});
    if (reply.cue != Cue::Picked) return reply;
    is_clock_running_ = true;
    if (part == CpuCooler && bench_.is_possible(Step::Paste) && setup_.is_gentle())
        reply.text += " It needs paste under it first.";
    return reply;
}

Reply Round::put_down() {
    if (is_building()) return handle(bench_, chosen_, {Action::PutDown});
    const std::optional<Part> part = std::exchange(chosen_, std::nullopt);
    return part ? Reply{label_of(*part) + " is no longer selected."} : Reply{};
}

void Round::choose(std::optional<Part> part) {
    const bool can_be_chosen = part && !has_booted_ && (setup_.mode == Mode::WontBoot || bench_.is_in_tray(*part));
    chosen_ = can_be_chosen ? part : std::nullopt;
}

Reply Round::work(const Move& move) {
    if (has_booted_) return {};
    if (setup_.mode == Mode::WontBoot) return mend_by_hand(move);
    const Bench before = bench_;
    Reply reply = handle(bench_, chosen_, move);
    if (reply.cue == Cue::Refused) return refuse(reply.text);
    if (reply.is_work()) note_change(before);
    return reply;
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
    if (!can_power_on()) return {};
    is_clock_running_ = true;
    if (!std::ranges::all_of(faults_, &ActiveFault::is_fixed)) return diagnose();
    if (const std::string obstacles = obstacles_to_boot(); !obstacles.empty()) {
        return mistake("It does not start." + obstacles +
                       (needs_left_out_sticks() ? " Sticks were left out: press Fit the rest, on the spec sheet."
                                                : " Swap a part, and try again."));
    }
    has_booted_ = true;
    chosen_.reset();
    bench_.press_power();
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

void Round::note_change(const Bench& before) {
    is_clock_running_ = true;
    if (setup_.mode != Mode::Free) return;
    has_booted_ = false;  // The sandbox goes on after a boot.
    if (history_.size() == max_undo) history_.erase(history_.begin());
    history_.push_back(before);
    history_.back().switch_off();
    bench_.switch_off();
}

Reply Round::swap(const Swap& swap) {
    if (!can_swap() || bench_.picks()[swap.kind] == swap.index) return {};
    note_change(bench_);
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
    note_change(bench_);
    bench_.flip(fan);
    return {blowing_text(bench_, fan), Cue::Flipped};
}

std::string Round::make_way_for_sticks() {
    note_change(bench_);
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
    const PartSet before = bench_.fitted();
    bench_ = std::move(history_.back());
    history_.pop_back();
    chosen_.reset();
    has_booted_ = false;
    return {"Undone." + what_came_out(before & ~bench_.fitted()) + what_next(bench_), Cue::Picked};
}

}  // namespace yard::pc
