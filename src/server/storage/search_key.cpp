#include "server/storage/search_key.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include <utf8proc.h>

#include "engine/core/scanning.h"

namespace yard::storage {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

/// Unicode takes none of these apart, but people type and sort them so.
constexpr auto plain_letters = std::to_array<Pair>(
    {{"æ", "ae"}, {"ð", "d"}, {"đ", "d"}, {"ħ", "h"}, {"ı", "i"}, {"ł", "l"}, {"ø", "o"}, {"œ", "oe"}, {"þ", "th"}});

/// Latin, Greek and Cyrillic accents, and the optional vowels of Hebrew and Arabic. Other scripts' marks, such as the
/// vowels of Devanagari, make another word. UTF-8 sorts as its characters do.
constexpr auto accents =
    std::to_array<Pair>({{"\u0300", "\u036f"}, {"\u0591", "\u05bd"}, {"\u05c1", "\u05c2"}, {"\u064b", "\u065f"}});

}  // namespace

std::string search_key(std::string_view text) {
    if (text.empty()) return {};
    utf8proc_uint8_t* mapped = nullptr;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                        UTF8PROC_IGNORE | UTF8PROC_LUMP);
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    if (size < 0) return std::string(text);

    std::string key;
    for (std::string_view rest(reinterpret_cast<const char*>(mapped), size); !rest.empty();) {
        const std::string_view character = take_character(rest);
        const auto holds_it = [&](const Pair& range) { return character >= range.first && character <= range.second; };
        if (std::ranges::any_of(accents, holds_it)) continue;
        const auto* letter = std::ranges::find(plain_letters, character, &Pair::first);
        key += letter == plain_letters.end() ? character : letter->second;
    }
    return key;
}

}  // namespace yard::storage
