#include "engine/core/visible_text.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard {
namespace {

bool is_in(std::string_view character, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
    const char32_t point = code_point(character);
    return std::ranges::any_of(ranges, [&](auto range) { return point >= range.first && point <= range.second; });
}

/// With the hidden ones, these are Unicode's default ignorables and the commonest combining accents.
bool only_modifies(std::string_view character) {
    return is_in(character, {{0x300, 0x36f},
                             {0x17b4, 0x17b5},
                             {0x180b, 0x180f},
                             {0x200c, 0x200d},
                             {0xfe00, 0xfe0f},
                             {0x1bca0, 0x1bca3},
                             {0x1d173, 0x1d17a},
                             {0xe0000, 0xe0fff}});
}

bool shows_anything(std::string_view text) {
    while (!text.empty()) {
        const std::string_view character = take_character(text);
        if (!is_blank(character) && !only_modifies(character)) return true;
    }
    return false;
}

}  // namespace

bool is_hidden(std::string_view character) {
    return is_in(character, {{0, 0x1f},
                             {0x7f, 0x9f},
                             {0xad, 0xad},
                             {0x61c, 0x61c},
                             {0x115f, 0x1160},
                             {0x200b, 0x200b},
                             {0x200e, 0x200f},
                             {0x2028, 0x202e},
                             {0x2060, 0x206f},
                             {0x2800, 0x2800},
                             {0x3164, 0x3164},
                             {0xfeff, 0xfeff},
                             {0xffa0, 0xffa0},
                             {0xfff0, 0xfffb}});
}

Result<void> check_visible(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::string_view character = take_character(rest); is_hidden(character)) {
            return failure(printed("cannot hold an invisible character, such as the U+%04X in it",
                                   static_cast<unsigned>(code_point(character))));
        }
    }
    if (!shows_anything(text)) return failure("must not be blank");
    return {};
}

std::string visible_text(std::string_view text, std::string_view fallback) {
    std::string kept;
    while (!text.empty()) {
        if (const std::string_view character = take_character(text); !is_hidden(character)) kept += character;
    }
    return shows_anything(kept) ? kept : std::string(fallback);
}

}  // namespace yard
