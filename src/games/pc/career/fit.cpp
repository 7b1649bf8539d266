#include "games/pc/career/fit.h"

#include "games/pc/career/machine.h"

namespace yard::pc {
namespace {

bool has_rule(const Findings& findings, Rule rule) { return std::ranges::contains(findings, rule, &Finding::rule); }

}  // namespace

std::size_t stand_in_for(Kind kind) { return picks_from("m3u4k4r4g4p5n3s2f0")[kind]; }

KindSet missing_kinds(const Bench& bench) {
    KindSet missing;
    for (const Kind kind : all_kinds) missing[std::to_underlying(kind)] = is_missing(bench, kind);
    return missing;
}

Findings clashes_in(Picks picks, const KindSet& missing) {
    for (const Kind kind : all_kinds) {
        if (missing[std::to_underlying(kind)]) picks = picks.with(kind, stand_in_for(kind));
    }
    Findings findings = judge({picks});
    for (const Kind kind : all_kinds) {
        if (!missing[std::to_underlying(kind)]) continue;
        const Findings moot = concerning(kind, findings);
        std::erase_if(findings, [&](const Finding& finding) { return has_rule(moot, finding.rule); });
    }
    return findings;
}

Findings clashes_with(const Bench& bench, Kind kind, std::size_t index) {
    KindSet missing = missing_kinds(bench);
    const Findings regardless = clashes_in(bench.picks(), missing.set(std::to_underlying(kind)));
    Findings findings = clashes_in(bench.picks().with(kind, index), missing.reset(std::to_underlying(kind)));
    std::erase_if(findings, [&](const Finding& finding) { return has_rule(regardless, finding.rule); });
    return findings;
}

std::optional<Finding> misfit_in(const Bench& bench) {
    const bool is_supply_too_big = bench.picks().psu().size > bench.picks().enclosure().max_psu;
    for (const Finding& finding : clashes_in(bench)) {
        const bool shows_when_on = finding.rule == Rule::Bios || (finding.rule == Rule::Psu && !is_supply_too_big);
        if (finding.severity == Severity::Block && !shows_when_on) return finding;
    }
    return std::nullopt;
}

}  // namespace yard::pc
