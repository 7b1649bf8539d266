// problems.h: reading a file so that every fault in it is found, and not only the first.
#pragma once

#include <deque>
#include <expected>
#include <vector>

#include "engine/core/json.h"
#include "engine/core/text.h"

namespace yard::exhibit {

/// One sentence each, naming the field.
using Problems = std::vector<std::string>;

template <class Value>
using Checked = std::expected<Value, Problems>;

/// For a visitor. It names only the first problem; `tinkeryard exhibit check` lists them all.
inline std::unexpected<std::string> broken_exhibit(const char* file, const Problems& problems) {
    return failure(printed("The exhibit’s %s is broken: %s", file, problems.front().c_str()));
}

class ProblemCollector {
public:
    // Each returns a field that reports its error separately, so that reading can go on.
    [[nodiscard]] json::Field separate(const json::Field& field) { return field.reporting_to(faults_.emplace_back()); }
    [[nodiscard]] json::Field member(const json::Field& object, std::string_view key) { return separate(object[key]); }
    [[nodiscard]] json::Field root(const nlohmann::json& document) { return {document, faults_.emplace_back()}; }

    /// A member that must be text, and not blank.
    [[nodiscard]] std::string required_text(const json::Field& object, std::string_view key) {
        const json::Field field = member(object, key);
        if (is_blank(field.string())) field.reject("must not be empty");
        return std::string(field.string());
    }

    /// A member that must be text if it is there.
    [[nodiscard]] std::string optional_text(const json::Field& object, std::string_view key) {
        const json::Field field = member(object, key);
        return field.exists() ? std::string(field.string()) : "";
    }

    template <class Value>
    [[nodiscard]] Checked<Value> result(Value value) const {
        Problems found(faults_.begin(), faults_.end());
        std::erase(found, "");
        if (found.empty()) return value;
        return std::unexpected(std::move(found));
    }

private:
    std::deque<std::string> faults_;
};

}  // namespace yard::exhibit
