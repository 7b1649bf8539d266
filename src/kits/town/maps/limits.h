// limits.h: the values that a map's fields may hold. A file and an edit in the builder are both held to them.
#pragma once

#include <cmath>
#include <string_view>

#include "engine/core/result.h"
#include "engine/core/text.h"
#include "kits/town/maps/map.h"

namespace yard::maps::limits {

/// Inclusive.
struct Range {
    double min;
    double max;
    double step = 0;  ///< Unless it is 0, every value is a multiple of it.

    [[nodiscard]] bool allows(double value) const {
        return value >= min && value <= max && (step == 0 || std::floor(value / step) * step == value);
    }
};

inline constexpr Range coordinate{-max_coordinate_m, max_coordinate_m};
inline constexpr Range heading{-360, 360};
inline constexpr Range cell{-100, 100, 0.25};
inline constexpr Range road_rotation{0, 270, 90};
inline constexpr Range mass{0.1, 10000};
inline constexpr Range surface_side{0.01, 500};
inline constexpr Range bay_side{0.1, 500};
inline constexpr Range zone_side{5, 500};
inline constexpr Range time_limit{1, 3600, 1};
inline constexpr Range penalty{0, 1000, 1};
inline constexpr Range campaign_order{0, 10000, 1};

/// For a name or a label. The complaint follows the name of the field.
[[nodiscard]] inline Result<void> check_text(std::string_view text) {
    if (is_blank(text)) return failure("must not be blank");
    if (utf16_length(text) > 100) return failure("is longer than the limit of 100 characters");
    return {};
}

}  // namespace yard::maps::limits
