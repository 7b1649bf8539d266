#include "engine/studio/plan/first_draft.h"

#include <map>

#include "engine/exhibit/exhibit_model.h"
#include "engine/exhibit/node_ids.h"
#include "engine/geometry/clustering.h"
#include "engine/studio/plan/explosion.h"
#include "engine/studio/plan/naming.h"

namespace yard::studio {
namespace {

using Nodes = std::vector<std::size_t>;

/// The nodes that draw anything, in themselves or under them. One more, after the model's own, holds the roots.
class Tree {
public:
    explicit Tree(const Model& model) : model_(&model), children_(top() + 1), drawn_(top() + 1) {
        for (std::size_t node = top(); node-- > 0;) {
            drawn_[node] += model.nodes[node].pieces.empty() ? 0 : 1;
            if (drawn_[node] == 0) continue;
            drawn_[parent_of(node)] += drawn_[node];
            children_[parent_of(node)].push_back(node);
        }
        for (Nodes& children : children_) std::ranges::reverse(children);
    }

    [[nodiscard]] std::size_t top() const { return model_->nodes.size(); }
    [[nodiscard]] std::size_t parent_of(std::size_t node) const { return model_->nodes[node].parent.value_or(top()); }
    [[nodiscard]] const Nodes& children_of(std::size_t node) const { return children_[node]; }
    /// How many nodes have pieces, of it and those under it.
    [[nodiscard]] std::size_t drawn_in(std::size_t node) const { return drawn_[node]; }

    /// Converters from FBX give each material of `Wheel` a child such as `Wheel_Rubber_0`.
    [[nodiscard]] bool is_split_by_material(std::size_t node) const {
        if (node == top() || drawn_[node] == drawn_[top()] || drawn_[node] != children_[node].size()) return false;
        return std::ranges::all_of(children_[node], [&](std::size_t child) {
            const std::string& name = model_->nodes[child].name;
            return name.starts_with(model_->nodes[node].name + '_') && name.ends_with("_0");
        });
    }

private:
    const Model* model_;
    std::vector<Nodes> children_;
    std::vector<std::size_t> drawn_;
};

/// Each part's nodes, the one that names it first.
std::vector<Nodes> nodes_by_part(const Model& model, const Tree& tree) {
    Nodes wholes;
    std::vector<Bounds> boxes;
    std::vector<bool> is_split(tree.top() + 1);
    for (std::size_t node = 0; node < tree.top(); ++node) {
        is_split[node] = tree.drawn_in(node) > 0 && tree.is_split_by_material(node);
        if (is_split[tree.parent_of(node)] || (model.nodes[node].pieces.empty() && !is_split[node])) continue;
        wholes.push_back(node);
        Bounds& box = boxes.emplace_back();
        for (const std::size_t drawn : is_split[node] ? tree.children_of(node) : Nodes{node}) {
            for (const Model::Piece& piece : model.nodes[drawn].pieces) piece.add_to(box);
        }
    }
    const std::vector<std::size_t> clusters = clusters_of(boxes, exhibit::max_parts);
    std::vector<Nodes> parts(std::min(wholes.size(), exhibit::max_parts));
    std::vector<float> largest(parts.size());
    for (std::size_t whole = 0; whole < wholes.size(); ++whole) {
        Nodes& nodes = parts[clusters[whole]];
        nodes.push_back(wholes[whole]);
        const float size = glm::length(boxes[whole].size());
        if (size <= largest[clusters[whole]]) continue;
        largest[clusters[whole]] = size;
        std::swap(nodes.front(), nodes.back());
    }
    return parts;
}

/// Its own name, that of a node that only holds it, its mesh's, or that of whatever it is in.
std::string label_of(std::size_t node, const gltf::LoadedModel& loaded, const Tree& tree) {
    std::size_t above = node;
    const auto name_above = [&](std::size_t most_drawn) {
        for (; above != tree.top() && tree.drawn_in(above) <= most_drawn; above = tree.parent_of(above)) {
            if (std::string label = label_from(loaded.model.nodes[above].name); !label.empty()) return label;
        }
        return std::string();
    };
    std::string label = name_above(tree.drawn_in(node));
    if (label.empty()) label = label_from(loaded.mesh_names[node]);
    return label.empty() ? name_above(tree.drawn_in(tree.top()) - 1) : label;
}

/// The branches where the tree first divides. One that holds over two thirds of everything gives way to its own.
Nodes branches_of(const Tree& tree) {
    Nodes branches;
    for (Nodes open{tree.top()}; !open.empty();) {
        const std::size_t node = open.back();
        open.pop_back();
        for (const std::size_t child : tree.children_of(node)) {
            if (tree.drawn_in(child) < 2 || tree.is_split_by_material(child)) continue;
            (3 * tree.drawn_in(child) > 2 * tree.drawn_in(tree.top()) ? open : branches).push_back(child);
        }
    }
    std::ranges::sort(branches, {}, [&](std::size_t node) { return std::pair(~tree.drawn_in(node), node); });
    branches.resize(std::min(branches.size(), exhibit::max_groups));
    return branches;
}

/// A scene's floor is flat, under all the rest, and far wider. Shown, it would leave the rest a speck.
void hide_ground(const Model& model, exhibit::Sidecar& sidecar) {
    const exhibit::ExhibitModel split(model, sidecar);
    const auto parts = split.parts();
    const auto width_of = [](const Bounds& box) { return std::min(box.size().x, box.size().z); };
    const auto widest = std::ranges::max_element(parts, {}, [&](const auto& part) { return width_of(part.bounds); });
    if (parts.size() < 2) return;
    Bounds rest;
    for (const auto& part : parts) {
        if (&part != &*widest) rest.include(part.bounds);
    }
    const Bounds& ground = widest->bounds;
    sidecar.parts[widest - parts.begin()].is_hidden = width_of(ground) > 3 * std::max(rest.size().x, rest.size().z) &&
                                                      ground.size().y < width_of(ground) / 20 &&
                                                      ground.max.y < rest.min.y + rest.size().y / 10;
}

/// Labels that repeat are numbered, and so are empty ones, under `noun`.
template <class Entry>
void give_keys(std::vector<Entry>& entries, std::string Entry::* key, const char* noun) {
    std::map<std::string, int> totals;
    for (const Entry& entry : entries) ++totals[entry.label];
    std::map<std::string, int> so_far;
    Keys keys;
    for (Entry& entry : entries) {
        if (entry.label.empty() || totals[entry.label] > 1) {
            const std::string stem = entry.label.empty() ? noun : entry.label;
            // "Body 3 2" would read as one number.
            const char* format = stem.back() >= '0' && stem.back() <= '9' ? "%s (%d)" : "%s %d";
            do entry.label = printed(format, stem.c_str(), ++so_far[stem]);
            while (totals.contains(entry.label));
        }
        entry.*key = keys.take(entry.label, noun);
    }
}

}  // namespace

Exhibit first_draft(const gltf::LoadedModel& loaded, std::string_view file_stem) {
    const Model& model = loaded.model;
    const Tree tree(model);
    const std::vector<std::string> ids = exhibit::node_ids(model);
    const Nodes branches = branches_of(tree);

    exhibit::Sidecar sidecar{.model = std::string(model_address)};
    Nodes grouped;
    for (const Nodes& nodes : nodes_by_part(model, tree)) {
        exhibit::Part& part = sidecar.parts.emplace_back();
        part.label = label_of(nodes.front(), loaded, tree);
        for (const std::size_t node : nodes) part.nodes.push_back(ids[node]);

        std::size_t branch = nodes.front();
        while (branch != tree.top() && !std::ranges::contains(branches, branch)) branch = tree.parent_of(branch);
        if (branch == tree.top()) continue;
        part.group = std::ranges::find(grouped, branch) - grouped.begin();
        if (part.group != grouped.size()) continue;
        grouped.push_back(branch);
        sidecar.groups.push_back({.label = label_of(branch, loaded, tree)});
    }
    give_keys(sidecar.groups, &exhibit::Group::id, "Group");
    give_keys(sidecar.parts, &exhibit::Part::name, "Part");
    for (exhibit::Part& part : sidecar.parts) part.copy = part.name;
    hide_ground(model, sidecar);
    plan_explosion(model, sidecar);

    const std::string headline = label_from(file_stem);
    std::vector<exhibit::PartText> texts(sidecar.parts.size());
    return {std::move(sidecar), std::move(texts), {headline.empty() ? "My exhibit" : headline}};
}

std::vector<std::string> remarks_on(const exhibit::Sidecar& draft) {
    std::vector<std::string> remarks;
    std::size_t nodes = 0;
    for (const exhibit::Part& part : draft.parts) {
        nodes += part.nodes.size();
        if (part.is_hidden) remarks.push_back(in_quotes(part.label) + " looks like the ground, so it is hidden.");
    }
    if (nodes > draft.parts.size()) {
        remarks.push_back(
            printed("The model has %zu objects and an exhibit at most %zu parts, so the smallest have "
                    "joined their neighbours.",
                    nodes, exhibit::max_parts));
    }
    if (draft.parts.size() == 1)
        remarks.emplace_back("The model is all one piece, so nothing comes apart. Separate it in a modelling program.");
    return remarks;
}

}  // namespace yard::studio
