#include "cli/pc_reports.h"

#include <cstdio>
#include <set>

#include "cli/json_output.h"
#include "games/pc/sim/rules.h"

namespace yard::cli {
namespace {

void print_as_json(const pc::Picks& picks, const pc::Findings& findings) {
    Json answer;
    for (const pc::Kind kind : pc::all_kinds) answer["picks"][facts_of(kind).id] = picks[kind];
    std::set<std::string> broken;
    for (const pc::Finding& finding : findings) broken.insert(id_of(finding.rule));
    answer["broken"] = broken;
    print_json(answer);
}

void print_as_text(const pc::Picks& picks, const pc::Findings& findings) {
    const auto print_row = [](const char* label, int price, const char* name) {
        std::printf("%-14s %7s  %s\n", label, pc::dollars(price).c_str(), name);
    };
    for (const pc::Kind kind : pc::all_kinds)
        print_row(facts_of(kind).label, picks.price_of(kind), picks.listing(kind).name);
    print_row("Total", picks.total(), code_of(picks).c_str());
    std::puts(findings.empty() ? "\nEverything fits." : "");
    for (const pc::Finding& finding : findings) {
        std::printf("%s: %s\n", finding.severity == pc::Severity::Block ? "Blocking" : "Warning",
                    finding.reason.c_str());
    }
}

}  // namespace

Result<int> check_build(const std::string& code, bool as_json) {
    const pc::Picks picks = pc::picks_from(code);
    (as_json ? print_as_json : print_as_text)(picks, judge(picks));
    return 0;
}

}  // namespace yard::cli
