#include "engine/exhibit/session.h"

#include <array>
#include <cmath>
#include <utility>

#include "engine/core/scanning.h"

namespace yard::exhibit {
namespace {

/// What a part can be found by, in lower case.
struct Names {
    std::string label;
    std::string search_words;  ///< With a space before each.
    std::string group;
};

constexpr int no_match = 3;

/// From 0 for the best. A search word must match from its start, or "ram" would find a frame.
int rank_of_word(const Names& names, std::string_view word) {
    if (word.size() > 3 && word.ends_with('s')) word.remove_suffix(1);
    if (names.label.contains(word)) return 0;
    if (names.search_words.contains(' ' + std::string(word))) return 1;
    return names.group.contains(word) ? 2 : no_match;
}

int rank_of(const Names& names, std::string_view words) {
    int worst = 0;
    while (!words.empty()) worst = std::max(worst, rank_of_word(names, take_until(words, " ,-")));
    return worst;
}

std::string text_of_amount(float amount) {
    const auto hundredths = static_cast<int>(std::round(amount * 100));
    if (hundredths == 0) return "";
    return hundredths == 100 ? "1" : printed("0.%02d", hundredths);
}

/// 0 unless it is understood.
float amount_from(std::string_view text) {
    if (text == "1") return 1;
    if (!text.starts_with("0.")) return 0;
    const std::string digits = (std::string(text.substr(2)) + '0').substr(0, 2);
    return parse_number<unsigned>(digits).value_or(0) / 100.0f;
}

}  // namespace

Session::Session(Sidecar sidecar, std::vector<PartText> texts, std::uint64_t seed)
    : sidecar_(std::move(sidecar)), texts_(std::move(texts)), opened_(texts_.size()), random_(seed) {}

void Session::select(int part) {
    if (part >= 0 && !sidecar_.parts[part].can_be_picked()) return;
    state_.selected = part;
    isolate(state_.is_isolated);
    if (part < 0) return;
    opened_[part] = true;
    if (const auto group = sidecar_.parts[part].group) state_.hidden_groups &= ~(1U << *group);
}

void Session::toggle_group(std::size_t group) {
    state_.hidden_groups ^= 1U << group;
    if (state_.selected >= 0 && sidecar_.parts[state_.selected].group == group) select(-1);
}

void Session::select_random_fact() {
    std::vector<int> others;
    for (int part = 0; part < std::ssize(texts_); ++part) {
        if (part != state_.selected && sidecar_.parts[part].can_be_picked() && !texts_[part].fun_fact.empty())
            others.push_back(part);
    }
    if (!others.empty()) select(others[random_.below(others.size())]);
}

void Session::set_explode(float amount) { state_.explode = std::clamp(amount, 0.0f, 1.0f); }

void Session::set_xray(float amount) {
    state_.xray = std::clamp(amount, 0.0f, 1.0f);
    xray_before_.reset();
}

void Session::force_xray(bool is_needed) {
    if (!is_needed) {
        set_xray(xray_before_.value_or(state_.xray));
    } else if (!xray_before_) {
        xray_before_ = std::exchange(state_.xray, 1.0f);
    }
}

std::vector<std::size_t> Session::search(std::string_view words, ToLower to_lower) const {
    std::array<std::vector<std::size_t>, no_match + 1> by_rank;
    const std::string wanted = to_lower(std::string(words));
    for (const Section& section : sections()) {
        const std::string heading =
            section.group ? sidecar_.groups[*section.group].label + ' ' + sidecar_.groups[*section.group].id : "";
        for (const std::size_t part : section.parts) {
            std::string others;
            for (const std::string& word : texts_[part].search_words) others.append(" ").append(word);
            std::ranges::replace(others, '-', ' ');
            by_rank[rank_of({to_lower(sidecar_.parts[part].label), to_lower(others), to_lower(heading)}, wanted)]
                .push_back(part);
        }
    }
    std::vector<std::size_t> hits;
    for (int rank = 0; rank < no_match; ++rank) hits.insert(hits.end(), by_rank[rank].begin(), by_rank[rank].end());
    return hits;
}

std::vector<Section> Session::sections() const {
    std::vector<Section> list;
    for (std::size_t index = 0; index < sidecar_.parts.size(); ++index) {
        if (sidecar_.parts[index].is_hidden) continue;
        const std::optional<std::size_t> group = sidecar_.parts[index].group;
        auto section = std::ranges::find(list, group, &Section::group);
        if (section == list.end()) {
            // Schema 1 goes by first parts. Later ones go by their groups, as the studio does, and the ungrouped last.
            const auto comes_after = [&](const Section& other) {
                return sidecar_.schema > 1 && group && (!other.group || *other.group > *group);
            };
            section = list.insert(std::ranges::find_if(list, comes_after), {group});
        }
        section->parts.push_back(index);
    }
    return list;
}

void Session::follow(const Address& address) {
    for (std::string_view ids = address.hide; !ids.empty();) {
        const auto group = std::ranges::find(sidecar_.groups, take_until(ids, ","), &Group::id);
        if (group != sidecar_.groups.end()) state_.hidden_groups |= 1U << (group - sidecar_.groups.begin());
    }
    if (const auto part = sidecar_.find_part(address.part)) select(*part);
    set_explode(amount_from(address.explode));
    if (has_xray()) set_xray(amount_from(address.xray));
    isolate(address.iso == "1");
}

Address Session::address() const {
    std::string hidden;
    for (std::size_t group = 0; group < sidecar_.groups.size(); ++group) {
        if ((state_.hidden_groups >> group & 1U) != 0)
            hidden.append(hidden.empty() ? "" : ",").append(sidecar_.groups[group].id);
    }
    return {state_.selected < 0 ? "" : sidecar_.parts[state_.selected].name, text_of_amount(state_.explode),
            state_.is_isolated ? "1" : "", text_of_amount(state_.xray), hidden};
}

void Session::mark_opened(std::string_view name) {
    if (const auto part = sidecar_.find_part(name)) opened_[*part] = true;
}

}  // namespace yard::exhibit
