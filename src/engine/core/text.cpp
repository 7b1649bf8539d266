#include "engine/core/text.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>

#include "engine/core/scanning.h"
#include "engine/core/visible_text.h"

namespace yard {

std::string printed(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    std::string text(std::vsnprintf(nullptr, 0, format, arguments), '\0');
    va_end(arguments);
    va_start(arguments, format);
    std::vsnprintf(text.data(), text.size() + 1, format, arguments);
    va_end(arguments);
    return text;
}

std::string in_quotes(std::string_view text) {
    constexpr int max_characters = 100;
    std::string quoted = "\"";
    // A map can have thousands of messages, and each names an id, which is plain.
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
    if (text.size() <= max_characters && std::ranges::all_of(text, is_plain)) return quoted.append(text) += '"';
    for (int count = 0; count < max_characters && !text.empty(); ++count) {
        const std::string_view character = take_character(text);
        quoted += is_hidden(character) ? "\ufffd" : character;
    }
    return quoted + (text.empty() ? "\"" : "…\"");
}

std::size_t utf16_length(std::string_view text) {
    std::size_t units = 0;
    while (!text.empty()) units += take_character(text).size() == 4 ? 2 : 1;
    return units;
}

bool is_blank(std::string_view text) {
    constexpr std::string_view spaces =
        " \t\n\v\f\r\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
        "\u2028\u2029\u202f\u205f\u3000\ufeff";
    while (!text.empty()) {
        if (!spaces.contains(take_character(text))) return false;
    }
    return true;
}

}  // namespace yard
