// scanning.h: takes text apart. Each `take_` function removes what it returns from the front.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <memory>
#include <optional>
#include <string_view>

namespace yard {

/// The bytes of the first character of UTF-8 text.
constexpr std::string_view take_character(std::string_view& text) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80) ++length;
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(character.size());
    return character;
}

/// Of one character from take_character().
constexpr char32_t code_point(std::string_view character) {
    const auto lead = static_cast<unsigned char>(character.front());
    char32_t point = lead & (0x7fU >> std::countl_one(lead));
    for (const unsigned char byte : character.substr(1)) point = point << 6U | (byte & 0x3fU);
    return point;
}

/// Up to the first of these separators, which is removed too, or else all of it.
constexpr std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

/// Nothing unless the whole text is one number that fits.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text, auto... base) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base...);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

}  // namespace yard
