#include "engine/exhibit/model_check.h"

#include <map>
#include <set>

#include "engine/exhibit/exhibit_model.h"
#include "engine/exhibit/node_ids.h"

namespace yard::exhibit {
namespace {

std::map<std::string, int> count_names(const Model& model) {
    std::map<std::string, int> counts;
    for (const Model::Node& node : model.nodes) ++counts[cleaned_name(node.name)];
    return counts;
}

/// Of the nodes that have any, in themselves or under them.
std::set<std::string> names_with_triangles(const Model& model) {
    std::set<std::string> names;
    std::vector<bool> has_any(model.nodes.size());
    // Backward, since a parent comes before its children.
    for (std::size_t index = model.nodes.size(); index-- > 0;) {
        const Model::Node& node = model.nodes[index];
        if (node.pieces.empty() && !has_any[index]) continue;
        names.insert(cleaned_name(node.name));
        if (node.parent) has_any[*node.parent] = true;
    }
    return names;
}

Problems errors_in_names(const Model& model, const Sidecar& sidecar) {
    Problems problems;
    std::map<std::string, int> counts = count_names(model);
    const std::set<std::string> drawn = names_with_triangles(model);
    for (const Part& part : sidecar.parts) {
        const int count = counts[part.name];
        if (count == 0) problems.push_back("parts." + part.name + " has no node in the model.");
        if (count > 1) problems.push_back(printed("parts.%s has %d nodes in the model.", part.name.c_str(), count));
        if (count == 1 && !drawn.contains(part.name))
            problems.push_back("parts." + part.name + " has no triangles in the model.");
    }
    return problems;
}

/// The end of a sentence about a reference that is to no one node. `count` nodes have its name.
std::string why_unknown(const std::string& reference, int count) {
    if (count < 2) return "the model lacks";
    const std::string name = cleaned_name(reference);
    return printed("is the name of %d nodes. Use %s %s %s", count, in_quotes(name + ":1").c_str(),
                   count == 2 ? "or" : "to", in_quotes(name + printed(":%d", count)).c_str());
}

Problems errors_in_lists(const Model& model, const Sidecar& sidecar) {
    Problems problems;
    const std::map<std::string, std::size_t> nodes = nodes_by_reference(model);
    std::map<std::string, int> counts = count_names(model);
    std::vector<int> listings(model.nodes.size());
    std::size_t lacking_parts = 0;
    for (const Part& part : sidecar.parts) {
        bool lacks_any = false;
        for (const std::string& reference : part.nodes) {
            const auto node = nodes.find(reference);
            if (node != nodes.end() && ++listings[node->second] == 1) continue;
            const int count = counts[cleaned_name(reference)];
            lacks_any |= node == nodes.end() && count < 2;
            const std::string cause = node == nodes.end() ? why_unknown(reference, count) : "is listed twice";
            problems.push_back(printed("parts.%s has the node %s, which %s.", part.name.c_str(),
                                       in_quotes(reference).c_str(), cause.c_str()));
        }
        lacking_parts += lacks_any ? 1 : 0;
    }
    if (lacking_parts > std::max<std::size_t>(1, sidecar.parts.size() / 2)) {
        return {
            printed("The model lacks nodes of %zu of the %zu parts, so it looks like another model. Put the earlier "
                    "one back, or start anew from this one, in the studio or with `tinkeryard exhibit new`.",
                    lacking_parts, sidecar.parts.size())};
    }
    if (!problems.empty()) return problems;
    const ExhibitModel split(model, sidecar);
    for (const ExhibitModel::Part& part : split.parts()) {
        if (part.pieces.empty()) problems.push_back("parts." + part.name + " has no triangles in the model.");
    }
    return problems;
}

}  // namespace

Problems model_errors(const Model& model, const Sidecar& sidecar) {
    return sidecar.is_first_schema() ? errors_in_names(model, sidecar) : errors_in_lists(model, sidecar);
}

std::vector<std::string> nodes_in_no_part(const Model& model, const Sidecar& sidecar) {
    const std::map<std::string, std::size_t> nodes = nodes_by_reference(model);
    std::vector<bool> is_in_part(model.nodes.size());
    for (const Part& part : sidecar.parts) {
        for (const std::string& reference : part.nodes) {
            if (const auto node = nodes.find(reference); node != nodes.end()) is_in_part[node->second] = true;
        }
    }
    std::vector<std::string> left_over;
    for (std::size_t index = 0; std::string & id : node_ids(model)) {
        const Model::Node& node = model.nodes[index];
        if (node.parent && is_in_part[*node.parent]) is_in_part[index] = true;
        if (!is_in_part[index++] && !node.pieces.empty()) left_over.push_back(std::move(id));
    }
    return left_over;
}

Problems model_warnings(const Model& model, const Sidecar& sidecar) {
    Problems problems;
    if (!sidecar.is_first_schema()) return problems;  // Its ids tell any nodes apart.
    for (const Model::Node& node : model.nodes) {
        const std::string cleaned = cleaned_name(node.name);
        if (cleaned != node.name) {
            problems.push_back("model has the node " + in_quotes(node.name) + ", which loads as " + in_quotes(cleaned) +
                               ".");
        }
        if (sidecar.procedural_name() && !sidecar.find_part(cleaned)) {
            problems.push_back("parts lacks the model's part " + in_quotes(cleaned) + ".");
        }
    }
    for (const auto& [name, count] : count_names(model)) {
        if (count > 1 && !name.empty())
            problems.push_back(printed("model has %d nodes named %s.", count, in_quotes(name).c_str()));
    }
    return problems;
}

}  // namespace yard::exhibit
