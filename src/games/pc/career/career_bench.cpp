// Work at the career's bench: the hand's moves with the tools' help, looking, testing and hints.
#include "engine/core/numerals.h"
#include "games/pc/career/career.h"
#include "games/pc/career/clues.h"
#include "games/pc/sim/handling.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/spaced_text.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

bool is_mounting_cooler(const Move& move, std::optional<Part> held) {
    return held == CpuCooler &&
           (move.action == Action::Place || (move.action == Action::PlaceIn && move.target == CpuCooler));
}

/// Only this part's, so that a lead that came in loose is still there to be found.
bool plug_leads_of(Bench& bench, Part part) {
    const LeadSet before = bench.fitting().plugged;
    for (const Lead lead : all_leads) {
        if (bench.open_leads()[lead] && (part == Supply || part == lead_facts[lead].into)) bench.plug(lead);
    }
    return bench.fitting().plugged != before;
}

/// Nothing has been changed yet, so what is out may well have come out for that.
bool is_only_taken_apart(const Machine& machine) {
    return missing_kinds(machine.bench).none() && machine.bench.fitting().loose.none() &&
           std::ranges::all_of(machine.sources, [](Source source) { return source == Source::Client; });
}

}  // namespace

Reply Career::play(const Move& move) {
    const auto part = static_cast<Part>(move.target < part_count ? move.target : CaseFrame);
    switch (move.action) {
        case Action::PowerOn: return power_on().reply;
        case Action::Hint: return hint();
        case Action::Inspect: return part == CaseFrame ? Reply{} : inspect(part);
        case Action::TrySpare: return part == CaseFrame ? Reply{} : borrow_spare(part_facts[part].kind);
        case Action::Pick: return part != CaseFrame && is_only_inspected(part) ? inspect(part) : work(move);
        default: return work(move);
    }
}

Reply Career::work(const Move& move) {
    Machine& machine = on_bench();
    Bench& bench = machine.bench;
    const bool was_closed = bench.is_closed();
    if (state_.tools[PasteSpreader] && is_mounting_cooler(move, state_.held) && !bench.is_done(Step::Paste))
        handle(bench, state_.held, {Action::ApplyPaste});

    Reply reply = handle(bench, state_.held, move);
    if (reply.cue == Cue::Refused) ++refusals_;
    if (reply.cue == Cue::Picked || reply.is_work()) inspected_.reset();
    if (!reply.is_work()) return reply;
    if (!was_closed && !bench.is_closed()) machine.is_tested = false;
    if (state_.tools[TidyLeads] && move.action == Action::Fasten &&
        plug_leads_of(bench, static_cast<Part>(move.target)))
        reply.text += " It is plugged in.";
    if (state_.held && !bench.is_in_tray(*state_.held)) state_.held.reset();
    return reply;
}

Reply Career::close_case() {
    if (!machine().bench.is_in_tray(PanelLeft)) return {};
    if (state_.held != PanelLeft) work({Action::Pick, PanelLeft});
    return work({Action::Place});
}

Reply Career::inspect(Part part) {
    if (machine().bench.is_closed() && !is_panel(part)) return {"Open the case to see it properly.", Cue::Blocked};
    inspected_ = part;
    return {inspection_of(machine(), part), Cue::Picked};
}

std::string Career::obstacle_to_power() const {
    const Bench& bench = machine().bench;
    if (const std::string advice = assembly_advice(bench); !advice.empty()) return "First: " + advice;
    if (absent_part(bench)) return "It is not whole yet.";
    return misfit_in(bench).transform([](const Finding& finding) { return finding.reason; }).value_or("");
}

TestRun Career::power_on() {
    if (std::string obstacle = obstacle_to_power(); !obstacle.empty()) return {{std::move(obstacle), Cue::Blocked}};
    Machine& machine = on_bench();
    machine.bench.press_power();
    machine.is_tested = true;
    inspected_.reset();
    if (state_.open) state_.open->was_switched_on = true;
    const Startup startup = startup_of(machine.bench.condition());
    const std::string score = state_.open ? "" : record_own_test();
    Reply reply{report(), *startup.symptom == '\0' ? Cue::Booted : Cue::Beeped, std::string(startup.beeps)};
    std::string news = test_news(machine.bench, state_.tools[PartTester]);
    append_spaced(reply.text, score);
    append_spaced(news, score);
    return {std::move(reply), std::move(news)};
}

std::string Career::record_own_test() {
    const Bench& bench = state_.own.bench;
    const std::optional<Figures> figures = test_result(bench);
    if (!figures || bench.faults().any()) return {};
    state_.own.sources.fill(Source::Used);
    const int score = score_of(bench.build(), *figures);
    std::string text = "It scores " + with_commas(score) + (score > state_.best_score ? ", your best yet." : ".");
    state_.best_score = std::max(state_.best_score, score);
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        if (state_.goals_met[goal] || !are_met(check(goals[goal].terms, bench.build(), figures))) continue;
        state_.goals_met.set(goal);
        add_to(state_.reputation, reputation_for_goal);
        text += printed(" Goal met: “%s”", goals[goal].name);
    }
    return text;
}

Reply Career::hint() {
    if (!state_.open) return {};
    if (state_.open->job.note.empty()) state_.open->is_first_try = false;
    return {hint_for(*state_.open)};
}

std::string Career::report() const {
    return machine().is_tested ? test_report(machine().bench, state_.tools[PartTester]) : "";
}

std::string Career::instruction() const {
    // The very first job is led by the hand.
    if (state_.open && state_.open->job.written == 0) return hint_for(*state_.open);
    if (missing_kinds(machine().bench).any()) return "Choose its parts in the store.";
    if (const std::string advice = assembly_advice(machine().bench); !advice.empty())
        return is_only_taken_apart(machine()) && !state_.held ? "Change what is out, or put it back." : advice;
    const FaultSet on_arrival = state_.open ? state_.open->job.hidden_faults() : FaultSet();
    if (std::string advice = loose_end_advice(machine().bench, on_arrival); !advice.empty()) return advice;
    if (!state_.open && !machine().bench.is_closed()) return "Change its parts, and switch it on for a score.";
    if (!state_.open) return "Take a job, or work on your own machine, which is on the bench.";
    if (!state_.open->was_switched_on && machine().bench.is_closed()) return "Switch it on, and see what it does.";
    if (!machine().is_tested) return "Switch it on when you want to test it.";
    if (!are_met(requirements())) return "It is not right yet. Inspect its parts, or change them.";
    const std::string obstacle = obstacle_to_hand_back();
    return obstacle.empty() ? "It is ready. Hand it back." : obstacle;
}

BenchViewState Career::view_state() const {
    const Bench& bench = machine().bench;
    BenchViewState view = view_state_of(bench, state_.held);
    view.selected = inspected_ ? *inspected_ : -1;
    view.can_power_on = !absent_part(bench);
    view.has_power_tools = state_.tools[PowerTools];
    view.refusals = refusals_;
    // A new build has a set course, along which the camera can lead.
    if (state_.open && state_.open->job.is_new_build()) {
        if (view.can_power_on && view.open_leads != 0 && view.loose == 0) view.next_slot = Cables;
        if (const std::optional<Step> step = assembly_step(bench)) view.next_slot = facts_of(*step).slot();
    }
    if (view.held_slot >= 0) view.glowing = bit(view.held_slot);
    if (const std::optional<Finding> misfit = misfit_in(bench)) view.clashing = parts_blamed_for({*misfit});
    return view;
}

}  // namespace yard::pc
