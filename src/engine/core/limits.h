// limits.h: what a field of a document may hold. Its file's reader and its editor are held to the same.
#pragma once

#include <cmath>
#include <string_view>

#include "engine/core/result.h"
#include "engine/core/text.h"

namespace yard {

/// Inclusive.
struct NumberRange {
    double min;
    double max;
    double step = 0;  ///< Unless it is 0, every value is a multiple of it.

    [[nodiscard]] bool allows(double value) const {
        return value >= min && value <= max && (step == 0 || std::floor(value / step) * step == value);
    }
};

/// For a name or a label. The complaint follows the name of the field.
[[nodiscard]] inline Result<void> check_label(std::string_view text) {
    if (is_blank(text)) return failure("must not be blank");
    if (utf16_length(text) > 100) return failure("is longer than the limit of 100 characters");
    return {};
}

}  // namespace yard
