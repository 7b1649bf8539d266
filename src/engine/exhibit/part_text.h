// part_text.h: what an exhibit says about each of its parts.
#pragma once

#include <utility>

#include "engine/exhibit/sidecar.h"

namespace yard::exhibit {

/// Since the second schema, any of it may be empty.
struct PartText {
    std::string summary;
    std::string function;
    std::string why_it_matters;
    std::string fun_fact;  ///< Empty if there is none.
    std::vector<std::pair<std::string, std::string>> stats;
    std::vector<std::string> sources;
    std::vector<std::string> search_words;  ///< What else people call it.

    bool operator==(const PartText&) const = default;
};

/// One for each of the sidecar's parts, in its order.
[[nodiscard]] Checked<std::vector<PartText>> read_part_texts(std::string_view text, const Sidecar& sidecar);

}  // namespace yard::exhibit
