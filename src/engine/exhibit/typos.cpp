#include "engine/exhibit/typos.h"

#include <utility>

namespace yard::exhibit {
namespace {

using Keys = std::vector<std::string_view>;

/// So that a hostile file takes no time to check.
constexpr std::size_t max_typos = 100;
constexpr std::size_t max_compared_size = 64;

bool are_same_letter(char a, char b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return lower(a) == lower(b);
}

/// The letters to add, drop, change or swap with their neighbour, without regard to case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t j = 0; j < row.size(); ++j) row[j] = j;
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = are_same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && are_same_letter(a[i - 1], b[j - 2]) && are_same_letter(a[i - 2], b[j - 1]))
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

/// A sentence to append, or nothing if none is close.
std::string suggestion_for(std::string_view typed, const Keys& known) {
    if (typed.size() > max_compared_size) return "";
    std::string suggestion;
    std::size_t least = 2 + typed.size() / 5;
    for (const std::string_view key : known) {
        const std::size_t distance = edit_distance(typed, key.substr(0, max_compared_size));
        if (distance >= least) continue;
        least = distance;
        suggestion = " Did you mean " + in_quotes(key) + '?';
    }
    return suggestion;
}

class TypoFinder {
public:
    explicit TypoFinder(std::string_view text) : document_(json::parse(text, json::KeyOrder::Kept).value_or(nullptr)) {}

    [[nodiscard]] std::optional<json::Field> root() {
        return document_ ? std::optional(json::Field(*document_, other_fault_)) : std::nullopt;
    }

    void check_keys(const json::Field& object, const Keys& known) { check(object, "field", known, known); }

    /// An entry that is there already is not suggested: `leg-2` is more likely left over than meant for `leg-1`.
    void check_entries(const json::Field& book, const Keys& used) {
        Keys absent = used;
        std::erase_if(absent, [&](std::string_view key) { return book[key].exists(); });
        check(book, "entry", used, absent);
    }

    [[nodiscard]] Problems found() const { return found_; }

private:
    void check(const json::Field& object, const char* kind, const Keys& known, const Keys& to_suggest) {
        for (const std::string_view key : object.keys(json::max_list_size)) {
            const bool is_comment = key.starts_with('_') || key.starts_with('$');
            if (is_comment || found_.size() == max_typos || std::ranges::contains(known, key)) continue;
            std::string& typo = found_.emplace_back();
            object.reporting_to(typo).reject(
                printed("has the %s %s, which nothing uses", kind, in_quotes(key).c_str()));
            typo += suggestion_for(key, to_suggest);
        }
    }

    std::shared_ptr<const nlohmann::json> document_;
    std::string other_fault_;  ///< The file's reader names these.
    Problems found_;
};

/// Those whose keys are fit to print. The sidecar's reader names the rest.
std::vector<json::Field> entries_of(const json::Field& object, std::size_t max_size) {
    std::vector<json::Field> entries;
    for (const std::string_view key : object.keys(max_size)) {
        if (is_key(key)) entries.push_back(object[key]);
    }
    return entries;
}

}  // namespace

Problems typos_in_sidecar(std::string_view text) {
    TypoFinder finder(text);
    const std::optional<json::Field> root = finder.root();
    if (!root || (*root)["schema"].whole(1, latest_schema) == 1) return {};
    finder.check_keys(*root, {"schema", "model", "assembly", "groups", "parts", "xray"});
    const json::Field assembly = (*root)["assembly"];
    finder.check_keys(assembly, {"centre", "radius", "axis", "up", "camera", "frame", "metresPerUnit"});
    finder.check_keys(assembly["camera"], {"azimuth", "polar"});
    for (const json::Field& group : entries_of((*root)["groups"], max_groups))
        finder.check_keys(group, {"label", "stage", "explode"});
    for (const json::Field& part : entries_of((*root)["parts"], max_parts)) {
        finder.check_keys(
            part, {"label", "nodes", "copy", "group", "stage", "explode", "order", "pickable", "hidden", "view"});
        finder.check_keys(part["view"], {"position", "target"});
    }
    return finder.found();
}

Problems typos_in_copy_book(std::string_view text, const Sidecar& sidecar) {
    TypoFinder finder(text);
    const std::optional<json::Field> root = finder.root();
    if (!root || sidecar.is_first_schema()) return {};
    Keys used;
    for (const Part& part : sidecar.parts) {
        if (!std::ranges::contains(used, part.copy)) used.emplace_back(part.copy);
    }
    finder.check_entries(*root, used);
    for (const std::string_view key : used) {
        const json::Field entry = (*root)[key];
        Keys known{"summary", "function", "whyItMatters", "funFact", "stats", "sources", "searchWords"};
        // An entry that was written for the first schema had to have these.
        if (entry["id"].exists()) known.insert(known.end(), {"id", "label", "group"});
        finder.check_keys(entry, known);
        for (const json::Field& stat : entry["stats"].list(json::max_list_size))
            finder.check_keys(stat, {"label", "value"});
    }
    return finder.found();
}

Problems typos_in_page_text(std::string_view text, const Sidecar& sidecar) {
    TypoFinder finder(text);
    const std::optional<json::Field> root = finder.root();
    if (!root || sidecar.is_first_schema()) return {};
    // The last three are for a page of the site.
    finder.check_keys(*root, {"headline", "text", "credit", "path", "pictureText", "also"});
    return finder.found();
}

}  // namespace yard::exhibit
