// action.h: what a button, a menu entry or a key does, by name, and whether it applies now.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yard::editor {

template <class Editor>
struct Action {
    std::string_view name;
    void (*run)(Editor& editor);
    /// Null if it always does.
    bool (*applies)(const Editor& editor) = nullptr;

    [[nodiscard]] bool applies_to(const Editor& editor) const { return applies == nullptr || applies(editor); }
};

/// The names as a TypeScript type, so that the type checker catches an action that does not exist.
template <class Editor>
[[nodiscard]] std::string typescript_union(std::span<const Action<Editor>> actions) {
    std::string names;
    for (const Action<Editor>& action : actions) names.append(" | '").append(action.name) += "'";
    return names;
}

}  // namespace yard::editor
