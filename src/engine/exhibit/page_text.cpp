#include "engine/exhibit/page_text.h"

namespace yard::exhibit {

Checked<PageText> read_page_text(std::string_view text) {
    const auto document = json::parse(text);
    if (!document) return std::unexpected(Problems{document.error()});
    ProblemCollector problems;
    PageText page;
    if (const json::Field root = problems.root(**document); root.require_object()) {
        page = {problems.required_text(root, "headline"), problems.optional_text(root, "text"),
                problems.optional_text(root, "credit")};
    }
    return problems.result(std::move(page));
}

}  // namespace yard::exhibit
