// page_text.h: what an exhibit's page says of the whole.
#pragma once

#include "engine/exhibit/problems.h"

namespace yard::exhibit {

struct PageText {
    std::string headline;
    std::string text;    ///< It may be empty,
    std::string credit;  ///< and so may this.

    bool operator==(const PageText&) const = default;
};

[[nodiscard]] Checked<PageText> read_page_text(std::string_view text);

}  // namespace yard::exhibit
