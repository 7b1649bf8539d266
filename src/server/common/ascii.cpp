#include "server/common/ascii.h"

#include <algorithm>
#include <ranges>

namespace yard::server {
namespace {

char to_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

}  // namespace

bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, to_lower, to_lower);
}

std::vector<std::string_view> split_list(std::string_view text, char separator) {
    std::vector<std::string_view> items;
    for (const auto piece : std::views::split(text, separator)) {
        const std::string_view item = trimmed(std::string_view(piece));
        if (!item.empty()) items.push_back(item);
    }
    return items;
}

std::string shell_word(const std::string& text) {
    if (std::ranges::all_of(text, [](char byte) { return byte == '/' || unreserved_characters.contains(byte); }))
        return text;
    std::string quoted = "'";
    for (const char byte : text) quoted += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    return quoted + '\'';
}

}  // namespace yard::server
