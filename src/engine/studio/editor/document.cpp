#include "engine/studio/editor/document.h"

namespace yard::studio {
namespace {

/// A project with no parts takes about as much memory as this many.
constexpr std::size_t bare_project_weight = 5;
constexpr editor::Weights<Project> project_weights{
    .of = [](const Project& project) { return project.exhibit.sidecar.parts.size() + bare_project_weight; },
    .heaviest = exhibit::max_parts + bare_project_weight};

}  // namespace

Document::Document(Project project) : ProjectDocument(std::move(project), project_weights) {}

std::vector<std::size_t> Document::selected() const {
    std::vector<std::size_t> indexes;
    for (std::size_t part = 0; part < sidecar().parts.size(); ++part) {
        if (selection().contains(sidecar().parts[part].name)) indexes.push_back(part);
    }
    return indexes;
}

std::optional<std::size_t> Document::sole_part() const {
    return selection().size() == 1 ? sidecar().find_part(*selection().begin()) : std::nullopt;
}

std::optional<std::size_t> Document::shared_group() const {
    const std::vector<std::size_t> parts = selected();
    if (parts.empty()) return std::nullopt;
    const std::optional<std::size_t> group = sidecar().parts[parts.front()].group;
    const auto is_in_it = [&](std::size_t part) { return sidecar().parts[part].group == group; };
    return std::ranges::all_of(parts, is_in_it) ? group : std::nullopt;
}

std::string Document::selection_label() const {
    const std::optional<std::size_t> part = sole_part();
    return part ? sidecar().parts[*part].label : printed("%zu parts", selection().size());
}

Edit Document::begin_edit(std::string_view verb) const {
    return {content(), selection(), std::string(verb) + ' ' + selection_label()};
}

PartNames Document::existing(const PartNames& names) const {
    PartNames found;
    for (const exhibit::Part& part : sidecar().parts) {
        if (names.contains(part.name)) found.insert(part.name);
    }
    return found;
}

}  // namespace yard::studio
