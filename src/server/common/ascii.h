// ascii.h: the little parsing that header values and settings share. Independent of the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yard::server {

/// Those that read the same in a URL.
inline constexpr std::string_view unreserved_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~";

[[nodiscard]] bool equal_ignoring_case(std::string_view left, std::string_view right);

/// The items between separators, without the spaces around them. Empty items are dropped.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view text, char separator = ',');

/// Quoted if need be, for a command that the host is told to run.
[[nodiscard]] std::string shell_word(const std::string& text);

}  // namespace yard::server
