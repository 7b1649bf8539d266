#include "apps/cli/pc_reports.h"

#include <cstdio>
#include <set>

#include "apps/cli/json_output.h"
#include "games/pc/sim/rules.h"

namespace yard::cli {
namespace {

void print_as_json(const pc::Build& build, const pc::Findings& findings) {
    Json answer;
    for (const pc::Kind kind : pc::all_kinds) answer["picks"][facts_of(kind).id] = build.picks[kind];
    std::set<std::string> broken;
    for (const pc::Finding& finding : findings) broken.insert(id_of(finding.rule));
    answer["broken"] = broken;
    print_json(answer);
}

void print_as_text(const pc::Build& build, const pc::Findings& findings) {
    const auto print_row = [](const char* label, int price, const char* name) {
        std::printf("%-14s %7s  %s\n", label, pc::dollars(price).c_str(), name);
    };
    for (const pc::Kind kind : pc::all_kinds)
        print_row(facts_of(kind).label, build.price_of(kind), build.picks.listing(kind).name);
    print_row("Total", build.total(), code_of(build.picks).c_str());
    if (build.left_out.any()) std::printf("\n%s\n", left_out_text(build).c_str());
    std::puts(findings.empty() ? "\nEverything fits." : "");
    for (const pc::Finding& finding : findings) {
        std::printf("%s: %s\n", finding.severity == pc::Severity::Block ? "Blocking" : "Warning",
                    finding.reason.c_str());
    }
}

}  // namespace

Result<int> check_build(const pc::ShareLink& link, bool as_json) {
    const pc::Build build = pc::build_from(link);
    (as_json ? print_as_json : print_as_text)(build, judge(build));
    return 0;
}

}  // namespace yard::cli
