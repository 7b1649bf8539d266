#include "engine/studio/exhibit.h"

#include <cstdlib>

#include <nlohmann/json.hpp>

namespace yard::studio {
namespace {

using exhibit::Part;
using exhibit::Sidecar;

/// The fewest digits that read back as the same.
std::string number_text(float value) {
    for (int digits = 6;; ++digits) {
        std::string text = printed("%.*g", digits, value + 0.0f);
        if (static_cast<float>(std::strtod(text.c_str(), nullptr)) == value || digits == 9) return text;
    }
}

std::string string_text(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string joined(std::span<const std::string> items, std::string_view between) {
    std::string text;
    for (const std::string& item : items) text.append(text.empty() ? "" : between).append(item);
    return text;
}

std::string list_text(const auto& items, const auto& text_of) {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const auto& item : items) texts.push_back(text_of(item));
    return '[' + joined(texts, ", ") + ']';
}

std::string vector_text(Vec3 vector) { return list_text(std::array{vector.x, vector.y, vector.z}, number_text); }

/// The library would put each number of a vector on a line of its own.
class ObjectText {
public:
    ObjectText& add(std::string_view key, const std::string& value) {
        members_.push_back(string_text(key) + ": " + value);
        return *this;
    }

    [[nodiscard]] bool is_empty() const { return members_.empty(); }
    [[nodiscard]] std::string on_one_line() const { return "{ " + joined(members_, ", ") + " }"; }
    [[nodiscard]] std::string on_lines(std::size_t depth) const {
        const std::string margin = '\n' + std::string(2 * depth, ' ');
        return '{' + margin + "  " + joined(members_, ',' + margin + "  ") + margin + '}';
    }
    [[nodiscard]] std::string as_file() const { return on_lines(0) + '\n'; }

private:
    std::vector<std::string> members_;
};

std::string assembly_text(const Sidecar& sidecar) {
    ObjectText assembly;
    if (sidecar.centre) assembly.add("centre", vector_text(*sidecar.centre));
    if (sidecar.radius) assembly.add("radius", number_text(*sidecar.radius));
    if (sidecar.axis) assembly.add("axis", printed("\"%c\"", 'x' + *sidecar.axis));
    assembly.add("up", string_text(exhibit::up_names[sidecar.up]));
    ObjectText camera;
    camera.add("azimuth", number_text(sidecar.azimuth)).add("polar", number_text(sidecar.polar));
    return assembly.add("camera", camera.on_one_line())
        .add("frame", number_text(sidecar.frame))
        .add("metresPerUnit", number_text(sidecar.metres_per_unit))
        .on_one_line();
}

std::string part_line(const Part& part, const Sidecar& sidecar) {
    ObjectText entry;
    entry.add("label", string_text(part.label));
    if (part.copy != part.name) entry.add("copy", string_text(part.copy));
    if (part.group) entry.add("group", string_text(sidecar.groups[*part.group].id));
    entry.add("stage", printed("%d", part.stage));
    if (part.order) entry.add("order", number_text(*part.order));
    if (part.explode) entry.add("explode", vector_text(*part.explode));
    if (!part.is_pickable) entry.add("pickable", "false");
    if (part.is_hidden) entry.add("hidden", "true");
    if (part.view) {
        ObjectText view;
        view.add("position", vector_text(part.view->position)).add("target", vector_text(part.view->target));
        entry.add("view", view.on_one_line());
    }
    return entry.add("nodes", list_text(part.nodes, string_text)).on_one_line();
}

std::string sidecar_file(const Sidecar& sidecar) {
    ObjectText groups;
    std::vector<std::string> xrayed;
    for (const exhibit::Group& group : sidecar.groups) {
        ObjectText entry;
        entry.add("label", string_text(group.label));
        if (group.stage != 0) entry.add("stage", printed("%d", group.stage));
        if (group.explode != Vec3(0)) entry.add("explode", vector_text(group.explode));
        groups.add(group.id, entry.on_one_line());
        if (group.is_xrayed) xrayed.push_back(group.id);
    }
    ObjectText parts;
    for (const Part& part : sidecar.parts) parts.add(part.name, part_line(part, sidecar));

    ObjectText root;
    root.add("schema", printed("%d", exhibit::latest_schema)).add("model", string_text(sidecar.model));
    root.add("assembly", assembly_text(sidecar));
    if (!groups.is_empty()) root.add("groups", groups.on_lines(1));
    root.add("parts", parts.on_lines(1));
    if (!xrayed.empty()) root.add("xray", list_text(xrayed, string_text));
    return root.as_file();
}

/// The three main fields are there even when empty, to be filled in.
std::string copy_entry(const exhibit::PartText& text) {
    const auto stat_text = [](const std::pair<std::string, std::string>& stat) {
        return ObjectText().add("label", string_text(stat.first)).add("value", string_text(stat.second)).on_one_line();
    };
    ObjectText entry;
    entry.add("summary", string_text(text.summary)).add("function", string_text(text.function));
    entry.add("whyItMatters", string_text(text.why_it_matters));
    if (!text.fun_fact.empty()) entry.add("funFact", string_text(text.fun_fact));
    if (!text.stats.empty()) entry.add("stats", list_text(text.stats, stat_text));
    if (!text.sources.empty()) entry.add("sources", list_text(text.sources, string_text));
    if (!text.search_words.empty()) entry.add("searchWords", list_text(text.search_words, string_text));
    return entry.on_lines(1);
}

/// Parts that share an entry must have the same text.
std::string copy_book_file(const Exhibit& exhibit) {
    const std::vector<Part>& parts = exhibit.sidecar.parts;
    ObjectText book;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        if (std::ranges::find(parts, part->copy, &Part::copy) == part)
            book.add(part->copy, copy_entry(exhibit.texts[part - parts.begin()]));
    }
    return book.as_file();
}

}  // namespace

ExhibitTexts write_exhibit(const Exhibit& exhibit) {
    ObjectText page;
    page.add("headline", string_text(exhibit.page.headline)).add("text", string_text(exhibit.page.text));
    page.add("credit", string_text(exhibit.page.credit));
    return {sidecar_file(exhibit.sidecar), copy_book_file(exhibit), page.as_file()};
}

Result<Exhibit> read_exhibit(const ExhibitTexts& texts) {
    auto sidecar = exhibit::read_sidecar(texts.sidecar);
    if (!sidecar) return exhibit::broken_exhibit("sidecar", sidecar.error());
    auto part_texts = exhibit::read_part_texts(texts.copy_book, *sidecar);
    if (!part_texts) return exhibit::broken_exhibit("copy book", part_texts.error());
    auto page = exhibit::read_page_text(texts.page);
    if (!page) return exhibit::broken_exhibit("page file", page.error());
    return Exhibit{std::move(*sidecar), std::move(*part_texts), std::move(*page)};
}

}  // namespace yard::studio
