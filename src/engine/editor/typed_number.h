// typed_number.h: a number as people type it, on any keyboard.
#pragma once

#include <optional>
#include <string_view>

namespace yard::editor {

/// "1,234" has both readings, "2,5" only the first and "1 234" only the second. What is no number has neither.
struct TypedNumber {
    std::optional<double> ungrouped;  ///< With nothing taken as a separator of thousands.
    std::optional<double> grouped;
    bool is_as_shown = false;  ///< It has no comma, so the first reading is how an editor itself writes numbers.
};

/// The unit, if there is one, may follow as its symbol or its name.
[[nodiscard]] TypedNumber read_typed_number(std::string_view text, std::string_view unit);

}  // namespace yard::editor
