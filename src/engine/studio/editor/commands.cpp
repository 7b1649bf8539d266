#include "engine/studio/editor/commands.h"

#include <ranges>

#include "engine/core/angles.h"
#include "engine/core/limits.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/node_ids.h"
#include "engine/studio/plan/explosion.h"
#include "engine/studio/plan/naming.h"

namespace yard::studio {
namespace {

using exhibit::Group;
using exhibit::Part;
using exhibit::PartText;
using exhibit::Sidecar;

/// In sizes of the model. Further off, a part would leave the rest too small to see.
constexpr float furthest_travel = 20;

void remove_empty_groups(Sidecar& sidecar) {
    for (std::size_t group = sidecar.groups.size(); group-- > 0;) {
        if (std::ranges::contains(sidecar.parts, std::optional(group), &Part::group)) continue;
        sidecar.groups.erase(sidecar.groups.begin() + static_cast<std::ptrdiff_t>(group));
        for (Part& part : sidecar.parts) {
            if (part.group && *part.group > group) --*part.group;
        }
    }
}

void put_in_group(Sidecar& sidecar, std::span<const std::size_t> parts, std::optional<std::size_t> group) {
    const auto vector_of = [&](std::optional<std::size_t> of) { return of ? sidecar.groups[*of].explode : Vec3(0); };
    for (const std::size_t index : parts) {
        Part& part = sidecar.parts[index];
        part.explode = part.explode.value_or(Vec3(0)) + (vector_of(part.group) - vector_of(group));
        part.group = group;
    }
    remove_empty_groups(sidecar);
}

void fill_in(PartText& text, const PartText& other) {
    for (const auto words : {&PartText::summary, &PartText::function, &PartText::why_it_matters, &PartText::fun_fact}) {
        if ((text.*words).empty()) text.*words = other.*words;
    }
}

/// `stem`, with the least number that makes it unlike any label of the entries.
template <class Entry>
std::string numbered_label(const std::string& stem, const std::vector<Entry>& entries, int number) {
    for (;; ++number) {
        std::string label = printed("%s %d", stem.c_str(), number);
        if (!std::ranges::contains(entries, label, &Entry::label)) return label;
    }
}

/// The model's own name for the node if it has a useful one, and otherwise one after the part that it was in.
std::string separated_label(const gltf::LoadedModel& loaded, std::size_t node, const std::string& whole,
                            const std::vector<Part>& parts) {
    std::string label = label_from(loaded.model.nodes[node].name);
    if (label.empty()) label = label_from(loaded.mesh_names[node]);
    if (label.empty()) label = whole;
    return std::ranges::contains(parts, label, &Part::label) ? numbered_label(label, parts, 2) : label;
}

/// A power of ten, from a ten-thousandth to a thousandth of the size.
double rounding_step(float size) {
    double step = 1e-12;
    while (step * 10'000 <= size) step *= 10;
    return step;
}

}  // namespace

Edit merging(const Document& document) {
    Edit edit = document.begin_edit("Merged");
    auto& [sidecar, texts, page] = edit.content.exhibit;
    const std::vector<std::size_t> selected = document.selected();
    const std::span others = std::span(selected).subspan(1);
    Part& whole = sidecar.parts[selected.front()];
    for (const std::size_t other : others) {
        const Part& part = sidecar.parts[other];
        whole.nodes.insert(whole.nodes.end(), part.nodes.begin(), part.nodes.end());
        whole.is_hidden &= part.is_hidden;
        fill_in(texts[selected.front()], texts[other]);
    }
    edit.summary += " into " + whole.label;
    for (const std::size_t other : std::views::reverse(others)) {
        sidecar.parts.erase(sidecar.parts.begin() + static_cast<std::ptrdiff_t>(other));
        texts.erase(texts.begin() + static_cast<std::ptrdiff_t>(other));
    }
    remove_empty_groups(sidecar);
    return edit;
}

Edit separating(const Document& document, const gltf::LoadedModel& loaded) {
    Edit edit = document.begin_edit("Separated");
    auto& [sidecar, texts, page] = edit.content.exhibit;
    const std::vector<std::size_t> selected = document.selected();
    std::size_t count = sidecar.parts.size();
    for (const std::size_t part : selected) count += sidecar.parts[part].nodes.size() - 1;
    if (count > exhibit::max_parts)
        return document.refusal(printed("That would make %zu parts, and the limit is %zu.", count, exhibit::max_parts));

    Keys keys;
    for (const Part& part : sidecar.parts) keys.reserve(part.name);
    const std::vector<std::string> ids = exhibit::node_ids(loaded.model);
    // Backward, so that the parts which are still to come keep their indexes.
    for (const std::size_t index : std::views::reverse(selected)) {
        const Part& whole = document.sidecar().parts[index];
        sidecar.parts[index].nodes.resize(1);
        auto place = static_cast<std::ptrdiff_t>(index);
        for (const std::string& id : std::span(whole.nodes).subspan(1)) {
            Part part = sidecar.parts[index];
            part.label = separated_label(loaded, std::ranges::find(ids, id) - ids.begin(), whole.label, sidecar.parts);
            part.name = part.copy = keys.take(part.label, "Part");
            part.nodes = {id};
            part.view.reset();
            edit.affected.insert(part.name);
            sidecar.parts.insert(sidecar.parts.begin() + ++place, std::move(part));
            texts.emplace(texts.begin() + place);
        }
    }
    if (const exhibit::Problems faults = model_errors(loaded.model, sidecar); !faults.empty())
        return document.refusal("It cannot be separated: " + faults.front());
    edit.summary += printed(" into %zu parts", edit.affected.size());
    return edit;
}

Edit hiding(const Document& document, bool is_hidden) {
    Edit edit = document.begin_edit(is_hidden ? "Hid" : "Showed");
    std::vector<Part>& parts = edit.content.exhibit.sidecar.parts;
    for (const std::size_t part : document.selected()) parts[part].is_hidden = is_hidden;
    if (std::ranges::all_of(parts, &Part::is_hidden)) return document.refusal("At least one part must be shown.");
    return edit;
}

Edit grouping_anew(const Document& document) {
    Edit edit = document.begin_edit("Grouped");
    Sidecar& sidecar = edit.content.exhibit.sidecar;
    Keys keys;
    for (const Group& group : sidecar.groups) keys.reserve(group.id);
    std::string label = numbered_label("Group", sidecar.groups, 1);
    sidecar.groups.push_back({keys.take(label, "Group"), std::move(label)});
    put_in_group(sidecar, document.selected(), sidecar.groups.size() - 1);
    if (sidecar.groups.size() > exhibit::max_groups)
        return document.refusal(printed("An exhibit can have at most %zu groups.", exhibit::max_groups));
    return edit;
}

Edit grouping(const Document& document, std::optional<std::size_t> group) {
    Edit edit = document.begin_edit(group ? "Put" : "Ungrouped");
    Sidecar& sidecar = edit.content.exhibit.sidecar;
    if (group >= sidecar.groups.size()) return document.refusal("There is no such group.");
    if (group) edit.summary += " in " + sidecar.groups[*group].label;
    put_in_group(sidecar, document.selected(), group);
    return edit;
}

Edit moving(const Document& document, std::span<const Vec3> vectors, float model_size) {
    Edit edit = document.begin_edit("Moved");
    const double step = rounding_step(model_size);
    const float limit = furthest_travel * model_size;
    for (std::size_t next = 0; const std::size_t index : document.selected()) {
        std::optional<Vec3>& explode = edit.content.exhibit.sidecar.parts[index].explode;
        const Vec3 wanted = vectors[next++];
        const Vec3 rounded(glm::round(DVec3(glm::clamp(wanted, -limit, limit)) / step) * step);
        explode = glm::mix(rounded, wanted, glm::equal(wanted, explode.value_or(Vec3(0))));
    }
    return edit;
}

std::vector<Vec3> selected_vectors(const Document& document) {
    std::vector<Vec3> vectors;
    for (const std::size_t part : document.selected())
        vectors.push_back(document.sidecar().parts[part].explode.value_or(Vec3(0)));
    return vectors;
}

Edit planning(const Document& document, const Model& model) {
    Edit edit{.content = document.content(), .summary = "Arranged the parts afresh"};
    plan_explosion(model, edit.content.exhibit.sidecar);
    return edit;
}

Edit turning_over(const Document& document, const Model& model) {
    Edit edit{.content = document.content()};
    Sidecar& sidecar = edit.content.exhibit.sidecar;
    sidecar.up = (sidecar.up + 1) % exhibit::up_names.size();
    for (Part& part : sidecar.parts) part.view.reset();
    plan_explosion(model, sidecar);
    edit.summary = "Turned the model’s " + std::string(exhibit::up_names[sidecar.up]) + " up, and arranged it afresh";
    return edit;
}

Edit setting_view(const Document& document, const std::optional<exhibit::Viewpoint>& view) {
    Edit edit = document.begin_edit(view ? "Set the view of" : "Cleared the view of");
    if (view && view->position == view->target) return document.refusal("The camera is too close to keep this view.");
    for (const std::size_t part : document.selected()) edit.content.exhibit.sidecar.parts[part].view = view;
    return edit;
}

Edit setting_opening_view(const Document& document, const Orbit& orbit) {
    Edit edit{.content = document.content(), .summary = "Set the opening view"};
    edit.content.exhibit.sidecar.azimuth = std::round(wrapped(orbit.azimuth) * 1000) / 1000;
    edit.content.exhibit.sidecar.polar = std::round(orbit.polar * 1000) / 1000;
    return edit;
}

Edit clearing_opening_view(const Document& document) {
    Edit edit = setting_opening_view(document, {.azimuth = Sidecar().azimuth, .polar = Sidecar().polar});
    edit.summary = "Cleared the opening view";
    return edit;
}

bool has_opening_view(const Sidecar& sidecar) {
    return sidecar.azimuth != Sidecar().azimuth || sidecar.polar != Sidecar().polar;
}

Edit naming_as_copy(const Document& document) {
    Edit edit{.content = document.content(), .summary = "Made a copy"};
    const std::string headline = document.content().exhibit.page.headline + " (copy)";
    if (!edit.content.is_blank() && check_label(headline)) edit.content.exhibit.page.headline = headline;
    return edit;
}

}  // namespace yard::studio
