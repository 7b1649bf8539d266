// ascii.h: the little parsing that header values and settings share. Independent of the locale.
#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace yard::server {

/// Those that read the same in a URL.
inline constexpr std::string_view unreserved_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~";

[[nodiscard]] bool equal_ignoring_case(std::string_view left, std::string_view right);

/// The items between separators, without the spaces around them. Empty items are dropped.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view text, char separator = ',');

/// Nothing unless the whole text is one number that fits.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text, auto... base) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base...);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

}  // namespace yard::server
