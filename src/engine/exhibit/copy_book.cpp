#include "engine/exhibit/copy_book.h"

namespace yard::exhibit {
namespace {

using json::Field;

constexpr std::size_t max_list_size = 50;

std::vector<std::string> read_texts(Inspector& inspector, const Field& entry, std::string_view key) {
    std::vector<std::string> texts;
    if (const Field list = inspector.member(entry, key); list.exists()) {
        for (const Field& text : list.list(max_list_size)) texts.emplace_back(inspector.alone(text).string());
    }
    return texts;
}

Copy read_entry(Inspector& inspector, const Field& entry) {
    Copy copy{inspector.words(entry, "summary"), inspector.words(entry, "function"),
              inspector.words(entry, "whyItMatters")};
    if (entry["funFact"].exists()) copy.fun_fact = inspector.words(entry, "funFact");
    if (const Field stats = inspector.member(entry, "stats"); stats.exists()) {
        for (const Field& stat : stats.list(max_list_size)) {
            if (!inspector.alone(stat).require_object()) continue;
            copy.stats.push_back({inspector.words(stat, "label"), inspector.words(stat, "value")});
        }
    }
    copy.sources = read_texts(inspector, entry, "sources");
    copy.search_words = read_texts(inspector, entry, "searchWords");
    return copy;
}

void check_agreement(Inspector& inspector, const Field& entry, const Part& part, const Sidecar& sidecar) {
    if (const Field id = inspector.member(entry, "id"); id.string() != part.copy) id.must_be("the same as its key");
    static_cast<void>(inspector.words(entry, "label"));
    const Field group = inspector.member(entry, "group");
    const std::string_view named = group.string();
    if (part.group && named != sidecar.groups[*part.group].id) {
        group.must_be(in_quotes(sidecar.groups[*part.group].id) + ", as the sidecar has it for " + part.name);
    }
}

}  // namespace

Checked<std::vector<Copy>> read_copy_book(std::string_view text, const Sidecar& sidecar) {
    const auto document = json::parse(text);
    if (!document) return std::unexpected(Problems{document.error()});
    Inspector inspector;
    std::vector<Copy> book;
    if (const Field root = inspector.root(**document); root.require_object()) {
        for (const Part& part : sidecar.parts) {
            const Field entry = inspector.member(root, part.copy);
            if (!entry.require_object()) continue;
            check_agreement(inspector, entry, part, sidecar);
            book.push_back(read_entry(inspector, entry));
        }
    }
    return inspector.verdict(std::move(book));
}

}  // namespace yard::exhibit
