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

Problems errors_in_lists(const Model& model, const Sidecar& sidecar) {
    Problems problems;
    std::map<std::string, int> listings;
    for (const std::string& id : node_ids(model)) listings[id] = 0;
    for (const Part& part : sidecar.parts) {
        for (const std::string& id : part.nodes) {
            const auto listed = listings.find(id);
            if (listed != listings.end() && ++listed->second == 1) continue;
            problems.push_back(printed("parts.%s has the node %s, which %s.", part.name.c_str(), in_quotes(id).c_str(),
                                       listed == listings.end() ? "the model lacks" : "is listed twice"));
        }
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
