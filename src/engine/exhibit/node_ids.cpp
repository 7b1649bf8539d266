#include "engine/exhibit/node_ids.h"

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard::exhibit {

std::string cleaned_name(std::string_view name) {
    std::string cleaned;
    while (!name.empty()) {
        const std::string_view character = take_character(name);
        if (!std::string_view("[].:/").contains(character)) cleaned += is_blank(character) ? "_" : character;
    }
    return cleaned;
}

std::vector<std::string> node_ids(const Model& model) {
    std::vector<std::string> ids;
    std::map<std::string, std::size_t> totals;
    for (const Model::Node& node : model.nodes) ++totals[ids.emplace_back(cleaned_name(node.name))];
    std::map<std::string, std::size_t> so_far;
    for (std::string& id : ids) {
        if (id.empty() || totals[id] > 1) id += printed(":%zu", ++so_far[id]);
    }
    return ids;
}

std::map<std::string, std::size_t> nodes_by_reference(const Model& model) {
    std::map<std::string, std::size_t> totals;
    for (const Model::Node& node : model.nodes) ++totals[node.name];
    std::map<std::string, std::size_t> nodes;
    for (std::size_t index = 0; const std::string& id : node_ids(model)) {
        const std::string& name = model.nodes[index].name;
        if (!name.empty() && totals[name] == 1) nodes.try_emplace(name, index);
        nodes[id] = index++;
    }
    return nodes;
}

}  // namespace yard::exhibit
