#include "engine/studio/editor/stages.h"

#include <map>

namespace yard::studio {
namespace {

bool comes_away(const exhibit::Part& part) { return !part.is_hidden && part.explode != Vec3(0); }

int number_of(std::span<const std::size_t> stage, const exhibit::Sidecar& sidecar) {
    return sidecar.parts[stage.front()].stage;
}

/// From 1 with no gaps, so that the numbers never outgrow a sidecar's limit.
void renumber_stages(exhibit::Sidecar& sidecar) {
    std::map<int, int> numbers;
    for (const exhibit::Part& part : sidecar.parts) numbers[part.stage] = 0;
    for (const exhibit::Group& group : sidecar.groups) {
        if (group.explode != Vec3(0)) numbers[group.stage] = 0;
    }
    for (int next = 0; auto& [old_number, number] : numbers) number = ++next;
    for (exhibit::Part& part : sidecar.parts) part.stage = numbers[part.stage];
    for (exhibit::Group& group : sidecar.groups) {
        if (group.explode != Vec3(0)) group.stage = numbers[group.stage];
    }
}

}  // namespace

std::vector<std::vector<std::size_t>> stages_of(const exhibit::Sidecar& sidecar) {
    std::map<int, std::vector<std::size_t>> by_number;
    for (std::size_t part = 0; part < sidecar.parts.size(); ++part) {
        if (comes_away(sidecar.parts[part])) by_number[sidecar.parts[part].stage].push_back(part);
    }
    std::vector<std::vector<std::size_t>> stages;
    stages.reserve(by_number.size());
    for (auto& [number, parts] : by_number) stages.push_back(std::move(parts));
    return stages;
}

Edit delaying_stage(const Document& document, std::size_t stage) {
    const auto stages = stages_of(document.sidecar());
    if (stage >= stages.size() || stage + 1 == stages.size()) return document.refusal("There is no later stage.");
    Edit edit{.content = document.content(), .summary = printed("Swapped stages %zu and %zu", stage + 1, stage + 2)};
    exhibit::Sidecar& sidecar = edit.content.exhibit.sidecar;
    const int earlier = number_of(stages[stage], sidecar);
    const int later = number_of(stages[stage + 1], sidecar);
    const auto swap = [&](int& number) {
        if (number == earlier || number == later) number = earlier + later - number;
    };
    for (exhibit::Part& part : sidecar.parts) swap(part.stage);
    for (exhibit::Group& group : sidecar.groups) swap(group.stage);
    return edit;
}

Edit staging(const Document& document, std::size_t stage) {
    const std::vector<std::size_t> selected = document.selected();
    if (std::ranges::none_of(selected, [&](std::size_t part) { return comes_away(document.sidecar().parts[part]); }))
        return document.refusal("Only a part that is shown and goes somewhere has a stage.");
    Edit edit = document.begin_edit("Changed the stage of");
    exhibit::Sidecar& sidecar = edit.content.exhibit.sidecar;
    const auto stages = stages_of(sidecar);
    const int number = stage < stages.size() ? number_of(stages[stage], sidecar) : std::numeric_limits<int>::max();
    for (const std::size_t part : selected) {
        if (std::exchange(sidecar.parts[part].stage, number) != number) sidecar.parts[part].order.reset();
    }
    renumber_stages(sidecar);
    return edit;
}

}  // namespace yard::studio
