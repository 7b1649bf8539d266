// fields.h: all that an author types: the words of the page and of the selection, and where a part goes.
#pragma once

#include "engine/editor/form.h"
#include "engine/studio/editor/document.h"

namespace yard::studio {

inline constexpr std::string_view headline_label = "Headline";

/// Each list is empty where it does not apply.
struct Fields {
    std::vector<editor::Field> page;
    std::vector<editor::Field> words;   ///< Of a part that is selected alone.
    std::vector<editor::Field> travel;  ///< Likewise, in hundredths of the model's size, whose own units mean little.
    std::vector<editor::Field> group;   ///< Of the group that the whole selection is in.
};

[[nodiscard]] Fields fields_of(const Document& document, float model_size);
[[nodiscard]] Edit entering(const Document& document, editor::Entry entry, float model_size);

}  // namespace yard::studio
