// typos.h: what an exhibit's files hold that nothing reads. A page ignores it, and a check names it.
#pragma once

#include "engine/exhibit/sidecar.h"

namespace yard::exhibit {

// Each finds nothing in the first schema, or in a text that is not JSON. A key that starts with _ or $ is a comment.

/// From the text alone, since a typo may be why it cannot be read.
[[nodiscard]] Problems typos_in_sidecar(std::string_view text);
/// Entries that no part uses are among them.
[[nodiscard]] Problems typos_in_copy_book(std::string_view text, const Sidecar& sidecar);
[[nodiscard]] Problems typos_in_page_text(std::string_view text, const Sidecar& sidecar);

}  // namespace yard::exhibit
