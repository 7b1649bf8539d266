// text.h: the little string building that messages need, without the weight of <format> or iostreams.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace yard {

/// printf into a string.
[[nodiscard, gnu::format(printf, 1, 2)]] std::string printed(const char* format, ...);

/// A user's UTF-8 text, fit for a message: in quotes, cut short if long, control characters replaced.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The length that JavaScript would report for this UTF-8 text.
[[nodiscard]] std::size_t utf16_length(std::string_view text);

/// Whether this UTF-8 text is empty or only Unicode white space.
[[nodiscard]] bool is_blank(std::string_view text);

}  // namespace yard
