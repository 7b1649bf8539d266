#include "assembly/exhibit/visit.h"

#include <utility>

#include "core/scanning.h"

namespace yard::exhibit {
namespace {

bool has_every_word(std::string_view text, std::string_view words) {
    while (!words.empty()) {
        if (!text.contains(take_until(words, " "))) return false;
    }
    return true;
}

}  // namespace

Visit::Visit(Sidecar sidecar, std::vector<Copy> copy, std::uint64_t seed)
    : sidecar_(std::move(sidecar)), copy_(std::move(copy)), opened_(copy_.size()), random_(seed) {}

void Visit::select(int part) {
    if (part >= 0 && !sidecar_.parts[part].is_pickable) return;
    look_.selected = part;
    isolate(look_.is_isolated);
    if (part < 0) return;
    opened_[part] = true;
    if (const auto group = sidecar_.parts[part].group) look_.hidden_groups &= ~(1U << *group);
}

void Visit::toggle_group(std::size_t group) {
    look_.hidden_groups ^= 1U << group;
    if (look_.selected >= 0 && sidecar_.parts[look_.selected].group == group) select(-1);
}

void Visit::select_random_fact() {
    std::vector<int> others;
    for (int part = 0; part < std::ssize(copy_); ++part) {
        if (part != look_.selected && sidecar_.parts[part].is_pickable && !copy_[part].fun_fact.empty())
            others.push_back(part);
    }
    if (!others.empty()) select(others[random_.below(others.size())]);
}

void Visit::set_explode(float amount) { look_.explode = std::clamp(amount, 0.0f, 1.0f); }

void Visit::set_xray(float amount) {
    look_.xray = std::clamp(amount, 0.0f, 1.0f);
    xray_before_.reset();
}

void Visit::borrow_xray(bool is_needed) {
    if (!is_needed) {
        set_xray(xray_before_.value_or(look_.xray));
    } else if (!xray_before_) {
        xray_before_ = std::exchange(look_.xray, 1.0f);
    }
}

std::vector<std::size_t> Visit::search(std::string_view words, Fold fold) const {
    std::vector<std::size_t> hits;
    const std::string wanted = fold(std::string(words));
    for (const Section& section : sections()) {
        const std::string heading =
            section.group ? sidecar_.groups[*section.group].label + ' ' + sidecar_.groups[*section.group].id : "";
        for (const std::size_t part : section.parts) {
            if (has_every_word(fold(sidecar_.parts[part].label + ' ' + heading), wanted)) hits.push_back(part);
        }
    }
    return hits;
}

std::vector<Section> Visit::sections() const {
    std::vector<Section> list;
    for (std::size_t index = 0; index < sidecar_.parts.size(); ++index) {
        const std::optional<std::size_t> group = sidecar_.parts[index].group;
        auto section = std::ranges::find(list, group, &Section::group);
        if (section == list.end()) section = list.insert(list.end(), {group});
        section->parts.push_back(index);
    }
    return list;
}

void Visit::follow(const Address& address) {
    if (const auto part = sidecar_.find_part(address.part)) select(*part);
    set_explode(address.explode == "1" ? 1 : 0);
    isolate(address.iso == "1");
}

Address Visit::address() const {
    return {look_.selected < 0 ? "" : sidecar_.parts[look_.selected].name, is_mostly_apart() ? "1" : "",
            look_.is_isolated ? "1" : ""};
}

void Visit::mark_opened(std::string_view name) {
    if (const auto part = sidecar_.find_part(name)) opened_[*part] = true;
}

}  // namespace yard::exhibit
