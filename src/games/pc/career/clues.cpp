#include "games/pc/career/clues.h"

#include "engine/core/text.h"
#include "games/pc/sim/handling.h"
#include "games/pc/sim/performance.h"
#include "games/pc/sim/prompts.h"
#include "games/pc/sim/sheet.h"
#include "games/pc/sim/spaced_text.h"
#include "games/pc/sim/startup.h"

namespace yard::pc {
namespace {

const char* label_for(const Fault& fault) {
    return is_stick(fault.part) ? facts_of(Kind::Ram).label : part_facts[fault.part].label;
}

std::string visible_trouble(const Bench& bench, Part part) {
    std::string text;
    for (const Fault& fault : all_faults()) {
        const bool is_here = fault.part == part || (is_stick(fault.part) && is_stick(part));
        if (is_here && bench.faults()[fault.id()] && fault.on_inspection != nullptr)
            append_spaced(text, fault.on_inspection);
    }
    const int paste = bench.fitting().paste;
    if (part == CpuCooler && paste > 0 && paste < min_good_paste) append_spaced(text, "Its paste is spread too thin.");
    if (is_fan(part) && bench.is_reversed(part)) append_spaced(text, blowing_text(bench, part));
    if (is_stick(part) && sticks_in(bench.fitted()) == 2 && bench.condition().is_single_channel)
        append_spaced(text, "The two sticks are side by side, on one channel.");
    if (part == Cables) return text;
    for (const Finding& finding : concerning(part_facts[part].kind, clashes_in(bench)))
        append_spaced(text, finding.reason);
    return text;
}

/// Empty once the part of this kind is out.
std::string next_removal(const Bench& bench, Kind kind) {
    const std::optional<Kind> first = kind_to_take_out(bench, kind);
    return first ? removal_label(*first) + '.' : "";
}

/// How to get the part of this kind changed for the solution's.
std::string change_advice(const OpenJob& open, Kind kind) {
    const bool is_own = open.job.keeps(kind);
    const std::string removal = next_removal(open.machine.bench, kind);
    const char* supply = is_own ? "Fit it from the shelf." : "Buy one, or take one from the shelf.";
    return printed("%s: the %s%s would do. %s", facts_of(kind).label, is_own ? "client’s own " : "",
                   Item{kind, open.job.solution[kind]}.name(), removal.empty() ? supply : removal.c_str());
}

std::string remedy_for(const Bench& bench, const Fault& fault) {
    const std::string text = printed("%s: %s.", label_for(fault), fault.meaning);
    if (bench.is_closed()) return text + " Open the case.";
    if (fault.remedy == Remedy::Replace) {
        const std::string removal = next_removal(bench, part_facts[fault.part].kind);
        return text + ' ' + (removal.empty() ? "Borrow a spare, or buy another." : removal);
    }
    if (dirt_on(bench, fault.part) == fault.id())
        return text + (fault.id() == Dust ? " Blow the dust out." : " Free the front fan.");
    if (fault.part == CpuCooler) return text + " Take out the cooler, and refit it on fresh paste.";
    return text + ' ' + loose_end_advice(bench, ~FaultSet().set(fault.id()));
}

std::string advice_on_sticks(const Bench& bench) {
    if (bench.condition().is_single_channel)
        return "The sticks belong in slots 2 and 4. " + next_removal(bench, Kind::Ram);
    if (bench.build().left_out.none()) return {};
    return bench.is_possible(Step::Ram1) || bench.is_possible(Step::Ram3) ? "Fit the sticks that were left out."
                                                                          : "Take out the cooler, to fit every stick.";
}

/// A dead part that is out of the machine, or none at all, wants changing before anything is put back.
std::string advice_on_the_desk(const OpenJob& open) {
    const Bench& bench = open.machine.bench;
    for (const Kind kind : all_kinds) {
        if (is_missing(bench, kind)) return change_advice(open, kind);
    }
    const bool is_apart = absent_part(bench).has_value();
    for (const Fault& fault : all_faults()) {
        if (is_apart && bench.faults()[fault.id()] && fault.remedy == Remedy::Replace) return remedy_for(bench, fault);
    }
    // Otherwise the cooler that came off for the sticks' sake would be advised back on.
    if (!bench.fitted()[CpuCooler] && sticks_in(bench.fitted()) >= 2) return advice_on_sticks(bench);
    return {};
}

/// Empty if these parts would please the client, once they were sound and well fitted.
std::string advice_on_parts(const OpenJob& open) {
    const Bench& bench = open.machine.bench;
    Machine ideal{Bench::assembled({bench.picks()}, Order::Service), open.machine.sources};
    std::ranges::replace(ideal.sources, Source::Spare, Source::Account);
    if (!misfit_in(bench) && are_met(requirements_of(open.job, ideal, true))) return {};
    for (const Kind kind : all_kinds) {
        const bool is_needless = open.job.keeps(kind) && ideal.sources[std::to_underlying(kind)] != Source::Client;
        if (is_needless || bench.picks()[kind] != open.job.solution[kind]) return change_advice(open, kind);
    }
    return {};
}

std::string advice_on_workmanship(const Bench& bench) {
    if (bench.is_closed()) return "It has been put together badly. Open the case.";
    for (const Part fan : {FanFront, FanRear}) {
        if (bench.is_reversed(fan)) return blowing_text(bench, fan) + " Turn it round.";
    }
    if (std::string advice = advice_on_sticks(bench); !advice.empty()) return advice;
    return "Take out the cooler, and refit it on one pea of paste.";
}

/// Silence is a clue too, in a machine that halts.
bool has_signals(const Startup& startup) { return startup.halt != Halt::None || !startup.beeps.empty(); }

std::string with_testers_finding(std::string text, const Startup& startup) {
    if (*startup.symptom == '\0') return text;
    const char* culprit = startup.fault ? label_for(all_faults()[*startup.fault]) : "two parts do not suit each other";
    append_spaced(text, printed("The tester says: %s.", culprit));
    return text;
}

}  // namespace

std::string inspection_of(const Machine& machine, Part part) {
    const std::optional<Item> item = machine.item(part_facts[part].kind);
    if (!item) return label_of(part) + ": there is none yet.";
    const std::string trouble = visible_trouble(machine.bench, part);
    const std::string what = part == Cables ? "Cables: four leads from the supply."
                                            : printed("%s: %s, %s. %s.", part_facts[part].label, item->name(),
                                                      name_of(item->source), spec_of(item->kind, item->index).c_str());
    return what + ' ' + (trouble.empty() ? "Nothing looks wrong." : trouble);
}

std::string test_report(const Bench& bench, bool has_tester) {
    const Startup startup = startup_of(bench.condition());
    std::string text = startup.symptom;
    if (has_signals(startup)) append_spaced(text, signals_text(startup.beeps, startup.light));
    if (const std::optional<Figures> figures = test_result(bench)) {
        append_spaced(text, "Under load: " + figures->text() + '.');
        if (figures->is_throttling) append_spaced(text, "It slows itself down to survive.");
    }
    return has_tester ? with_testers_finding(text, startup) : text;
}

std::string test_news(const Bench& bench, bool has_tester) {
    const Startup startup = startup_of(bench.condition());
    const std::string text = has_signals(startup) ? signals_text(startup.beeps, DebugLight::None) : "";
    return has_tester ? with_testers_finding(text, startup) : text;
}

std::string assembly_advice(const Bench& bench) {
    const PartSet in_plain_view = bench.fitting().loose & ~PartSet(all_sticks).set(Card);
    const std::optional<Step> step = bench.current_step();
    if (!step || (!absent_part(bench) && in_plain_view.none())) return {};
    const Part part = facts_of(*step).part;
    if (bench.fitting().missing[part]) return printed("%s: choose one.", facts_of(part_facts[part].kind).label);
    return prompt_for(bench, *step).instruction + '.';
}

std::optional<Step> assembly_step(const Bench& bench) {
    return missing_kinds(bench).any() || assembly_advice(bench).empty() ? std::nullopt : bench.current_step();
}

std::string loose_end_advice(const Bench& bench, const FaultSet& on_arrival) {
    const FaultSet left = bench.faults() & ~on_arrival;
    for (const Part part : {Ram1, Ram2, Ram3, Ram4, Card}) {
        if (bench.fitting().loose[part] && left[part == Card ? ProudCard : ProudStick])
            return fastening_label(bench, part) + '.';
    }
    for (std::size_t lead = 0; lead < lead_count; ++lead) {
        if (left[loose_lead_faults[lead]])
            return printed("Plug in the %s%s.", lead_facts[lead].label,
                           lead == DriveLead ? ", round the back of the case" : "");
    }
    return {};
}

std::string hint_for(const OpenJob& open) {
    const Machine& machine = open.machine;
    const Bench& bench = machine.bench;
    if (!open.was_switched_on && is_finished(bench)) return "Switch it on, and see what it does.";
    for (const auto advise : {advice_on_the_desk, advice_on_parts}) {
        if (std::string advice = advise(open); !advice.empty()) return advice;
    }
    if (std::string advice = assembly_advice(bench); !advice.empty()) return advice;
    if (std::string advice = loose_end_advice(bench, open.job.hidden_faults()); !advice.empty()) return advice;
    if (!machine.is_tested) return "Switch it on, to test it.";
    if (const auto fault = startup_of(bench.condition()).fault) return remedy_for(bench, all_faults()[*fault]);
    if (!are_met(requirements_of(open.job, machine, true))) return advice_on_workmanship(bench);
    if (std::ranges::contains(machine.sources, Source::Spare))
        return "It works with the spare. Buy the spare, and it can stay where it is.";
    return bench.is_closed() ? "It is ready. Hand it back." : "It works. Put the glass panel on, to close the case.";
}

std::string forecast_with(const Bench& bench, Kind kind, std::size_t index) {
    const Build build{bench.picks().with(kind, index)};
    if (kind == Kind::Nvme || kind == Kind::Ssd) {
        const bool has_other = !is_missing(bench, kind == Kind::Ssd ? Kind::Nvme : Kind::Ssd);
        return has_other ? printed("%d GB on both drives", storage_gb(build.picks)) : "";
    }
    const bool is_whole = missing_kinds(bench).reset(std::to_underlying(kind)).none();
    return is_whole && worst_of(judge(build)) != Severity::Block ? figures_of({build}).text() : "";
}

const char* name_of(Source source) {
    constexpr std::array names{"the client’s", "on the job’s account", "a borrowed spare", "yours, new", "yours, used"};
    return names[std::to_underlying(source)];
}

std::string spec_of(Kind kind, std::size_t index) {
    const Picks picks = Picks{}.with(kind, index);
    std::string line = spec_line({picks}, kind);
    // What one chip could do if the other never held it back.
    const auto most_fps = [&](const Speeds& speeds) { return estimate(picks, genres[2], resolutions[1], speeds).fps; };
    constexpr int unlimited = 1000;
    switch (kind) {
        case Kind::Cpu: return line + printed(", up to %d fps", most_fps({.gpu_percent = unlimited}));
        case Kind::Gpu:
            return line +
                   printed(", %d dBA, up to %d fps", picks.gpu().noise_dba, most_fps({.cpu_percent = unlimited}));
        case Kind::Cooler: return line + printed(", %d dBA", picks.cooler().noise_dba);
        case Kind::Psu: return line + printed(", %d dBA", picks.psu().noise_dba);
        case Kind::Fan: return line + printed(", %d dBA", picks.fan().noise_dba);
        default: return line;
    }
}

}  // namespace yard::pc
