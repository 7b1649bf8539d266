#include "engine/exhibit/part_text.h"

namespace yard::exhibit {
namespace {

using json::Field;

constexpr std::size_t max_list_size = 50;

std::vector<std::string> read_texts(ProblemCollector& problems, const Field& entry, std::string_view key) {
    std::vector<std::string> texts;
    if (const Field list = problems.member(entry, key); list.exists()) {
        for (const Field& text : list.list(max_list_size)) texts.emplace_back(problems.separate(text).string());
    }
    return texts;
}

PartText read_entry(ProblemCollector& problems, const Field& entry, const Sidecar& sidecar) {
    const auto words = [&](std::string_view key) {
        return sidecar.is_first_schema() ? problems.required_text(entry, key) : problems.optional_text(entry, key);
    };
    PartText copy{words("summary"), words("function"), words("whyItMatters")};
    if (entry["funFact"].exists()) copy.fun_fact = words("funFact");
    if (const Field stats = problems.member(entry, "stats"); stats.exists()) {
        for (const Field& stat : stats.list(max_list_size)) {
            if (!problems.separate(stat).require_object()) continue;
            copy.stats.push_back({problems.required_text(stat, "label"), problems.required_text(stat, "value")});
        }
    }
    copy.sources = read_texts(problems, entry, "sources");
    copy.search_words = read_texts(problems, entry, "searchWords");
    return copy;
}

void check_agreement(ProblemCollector& problems, const Field& entry, const Part& part, const Sidecar& sidecar) {
    if (const Field id = problems.member(entry, "id"); id.string() != part.copy) id.must_be("the same as its key");
    static_cast<void>(problems.required_text(entry, "label"));
    const Field group = problems.member(entry, "group");
    const std::string_view named = group.string();
    if (part.group && named != sidecar.groups[*part.group].id) {
        group.must_be(in_quotes(sidecar.groups[*part.group].id) + ", as the sidecar has it for " + part.name);
    }
}

}  // namespace

Checked<std::vector<PartText>> read_part_texts(std::string_view text, const Sidecar& sidecar) {
    const auto document = json::parse(text);
    if (!document) return std::unexpected(Problems{document.error()});
    ProblemCollector problems;
    std::vector<PartText> texts;
    if (const Field root = problems.root(**document); root.require_object()) {
        for (const Part& part : sidecar.parts) {
            const Field entry = problems.member(root, part.copy);
            PartText& part_text = texts.emplace_back();
            if ((!entry.exists() && !sidecar.is_first_schema()) || !entry.require_object()) continue;
            if (sidecar.is_first_schema()) check_agreement(problems, entry, part, sidecar);
            part_text = read_entry(problems, entry, sidecar);
        }
    }
    return problems.result(std::move(texts));
}

}  // namespace yard::exhibit
