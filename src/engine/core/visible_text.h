// visible_text.h: keeps names and titles to what a reader can see, and from reordering the text around them.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard {

/// Whether one UTF-8 character is a control, a direction mark or an invisible filler. Joiners, variation selectors and
/// tags are not, since emoji and some scripts are spelt with them.
[[nodiscard]] bool is_hidden(std::string_view character);

/// Refuses UTF-8 text that holds a hidden character, or in which nothing shows. The error is worded to follow a field's
/// name.
[[nodiscard]] Result<void> check_visible(std::string_view text);

/// The text without its hidden characters, or `fallback` if nothing in it shows.
[[nodiscard]] std::string visible_text(std::string_view text, std::string_view fallback);

}  // namespace yard
