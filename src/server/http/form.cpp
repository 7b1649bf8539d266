#include "server/http/form.h"

#include <algorithm>
#include <cstdint>

#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "server/common/ascii.h"

namespace yard::server {

std::string percent_decoded(std::string_view text) {
    constexpr std::size_t escape_length = 3;
    std::string bytes;
    while (!text.empty()) {
        const bool may_be_escape = text.starts_with('%') && text.size() >= escape_length;
        const auto byte = may_be_escape ? parse_number<std::uint8_t>(text.substr(1, 2), 16) : std::nullopt;
        bytes += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? escape_length : 1);
    }
    return bytes;
}

std::string percent_encoded(std::string_view text, std::string_view kept) {
    std::string encoded;
    for (const char byte : text) {
        if (unreserved_characters.contains(byte) || kept.contains(byte)) {
            encoded += byte;
        } else {
            encoded += printed("%%%02X", static_cast<unsigned char>(byte));
        }
    }
    return encoded;
}

std::string Form::operator[](std::string_view name) const {
    const std::string start = std::string(name) + '=';
    for (const std::string_view field : split_list(text_, '&')) {
        if (!field.starts_with(start)) continue;
        std::string value(field.substr(start.size()));
        std::ranges::replace(value, '+', ' ');
        return percent_decoded(value);
    }
    return {};
}

}  // namespace yard::server
