// names.h: a map's name as others see it. A file opens whatever its name holds; what is typed or published may not.
#pragma once

#include "engine/core/visible_text.h"

namespace yard::maps {

[[nodiscard]] inline std::string shown_name(std::string_view name) { return visible_text(name, "Untitled"); }

/// Whether it may be published.
[[nodiscard]] inline Result<void> check_name(std::string_view name) {
    return check_visible(name).transform_error(
        [](const std::string& fault) { return "The map's name " + fault + '.'; });
}

}  // namespace yard::maps
