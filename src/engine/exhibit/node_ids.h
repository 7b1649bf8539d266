// node_ids.h: how a sidecar refers to a model's nodes, whose own names may be missing or repeated.
#pragma once

#include <map>

#include "engine/geometry/model.h"

namespace yard::exhibit {

/// White space becomes _, and [ ] . : / are dropped.
[[nodiscard]] std::string cleaned_name(std::string_view name);

/// By node, and all different. One is the cleaned name if no other node has that. Otherwise a colon and a count from 1
/// follow it, as in `wheel:2`, or `:17` for the seventeenth with no name.
[[nodiscard]] std::vector<std::string> node_ids(const Model& model);

/// The index of the node for each text that a sidecar may list: an id, or else a name just as one node alone has it.
[[nodiscard]] std::map<std::string, std::size_t> nodes_by_reference(const Model& model);

}  // namespace yard::exhibit
