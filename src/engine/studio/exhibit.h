// exhibit.h: all that an author decides about an exhibit, and the three files that hold it.
#pragma once

#include "engine/exhibit/page_text.h"
#include "engine/exhibit/part_text.h"

namespace yard::studio {

/// As a sidecar names it. Every exhibit that is made here has its model in this one file.
inline constexpr std::string_view model_address = "/models/model.glb";

struct Exhibit {
    exhibit::Sidecar sidecar;
    std::vector<exhibit::PartText> texts;  ///< By part.
    exhibit::PageText page;

    bool operator==(const Exhibit&) const = default;
};

struct ExhibitTexts {
    std::string sidecar;
    std::string copy_book;
    std::string page;
};

/// Laid out for a person to edit, in the latest schema, which must be the sidecar's. Reading gives back the same.
[[nodiscard]] ExhibitTexts write_exhibit(const Exhibit& exhibit);
/// Fails with the first problem, and the file that has it.
[[nodiscard]] Result<Exhibit> read_exhibit(const ExhibitTexts& texts);

}  // namespace yard::studio
