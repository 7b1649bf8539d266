#include "games/pc/career/job.h"

#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

Bench arrival_of(const JobSpec& spec) {
    const PartSet slots = spec.is_single_channel ? PartSet().set(Ram1).set(Ram2) : PartSet();
    Bench bench = Bench::assembled({picks_from(spec.machine), spec.flips}, Order::Service, slots);
    for (const Fault& fault : all_faults()) {
        if (FaultSet(spec.faults)[fault.id()]) bench.inflict(fault.id());
    }
    for (const Kind kind : all_kinds) {
        const bool is_lacking = spec.missing.contains(facts_of(kind).letter);
        if (!is_lacking && !spec.on_desk.contains(facts_of(kind).letter)) continue;
        while (const auto next = kind_to_take_out(bench, kind)) bench.take_out(*next);
        if (!is_lacking) continue;
        bench.exchange(kind, stand_in_for(kind));
        bench.exchange(kind, std::nullopt);
    }
    return bench;
}

int cost_of_solution(const Job& job) {
    int cost = 0;
    for (const Kind kind : all_kinds) cost += job.keeps(kind) ? 0 : Build{job.solution}.price_of(kind);
    return cost;
}

/// A client who names a frame rate cares only for that, and not for which chips give it.
bool is_step_down(const Job& job, const Build& build) {
    const Build& before = job.arrival.build();
    const bool is_slower =
        build.picks.cpu().score < before.picks.cpu().score || build.picks.gpu().score < before.picks.gpu().score;
    return (is_slower && job.terms.min_fps == 0) || build.memory_gigabytes() < before.memory_gigabytes() ||
           storage_gb(build.picks) < storage_gb(before.picks);
}

Requirement soundness_of(const Bench& bench, bool is_tested) {
    const char* text = "Gets through the stress test with nothing amiss";
    if (!is_tested) return {text, Verdict::Untested};
    const Condition condition = bench.condition();
    return {text, verdict_of(*startup_of(condition).symptom == '\0' && !figures_of(condition).is_throttling)};
}

}  // namespace

bool Job::keeps(Kind kind) const {
    const std::optional<Item> own = Machine{arrival}.item(kind);
    return own && !own->is_dead() && own->index == solution[kind];
}

Job job_from(const JobSpec& spec) {
    Job job{.client = spec.client,
            .title = spec.title,
            .words = spec.words,
            .thanks = spec.thanks,
            .lesson = spec.lesson,
            .note = spec.note,
            .arrival = arrival_of(spec),
            .terms = spec.terms,
            .solution = picks_from(std::string(spec.changes).append(spec.machine)),
            .labour = spec.labour};
    job.budget = (cost_of_solution(job) + spec.slack + 9) / 10 * 10;
    return job;
}

Requirements requirements_of(const Job& job, const Machine& machine, bool is_tested) {
    const Bench& bench = machine.bench;
    Requirements all = check(job.terms, bench.build(), is_tested ? test_result(bench) : std::nullopt);
    // The figures of a stand-in are no part's.
    for (Requirement& one : all) {
        if (missing_kinds(bench).any()) one = {one.text, Verdict::Untested};
    }
    all.push_back(soundness_of(bench, is_tested));
    all.push_back(
        {"Parts: at most " + dollars(job.budget), verdict_of(machine.bill() <= job.budget), dollars(machine.bill())});
    if (is_step_down(job, bench.build()))
        all.push_back({"Nothing slower or smaller than it came with", Verdict::Unmet});
    return all;
}

std::optional<Figures> test_result(const Bench& bench) {
    if (startup_of(bench.condition()).halt != Halt::None) return std::nullopt;
    return figures_of(bench.condition());
}

}  // namespace yard::pc
