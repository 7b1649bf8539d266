#include "engine/gltf/base64.h"

#include <array>
#include <cstdint>

namespace yard::gltf {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t skipped_digit = 64;
constexpr std::uint8_t bad_digit = 65;

constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(bad_digit);
    for (const unsigned char byte : std::string_view("= \t\r\n")) values[byte] = skipped_digit;
    for (std::uint8_t value = 0; const unsigned char digit : base64_digits) values[digit] = value++;
    return values;
}();

}  // namespace

void append_base64(std::string& text, std::string_view bytes) {
    std::size_t at = text.size();
    text.append((bytes.size() + 2) / 3 * 4, '=');
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8U | byte;
        for (count += 8; count >= 6; count -= 6) text[at++] = base64_digits[bits >> (count - 6) & 63U];
    }
    if (count > 0) text[at] = base64_digits[bits << (6 - count) & 63U];
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    std::size_t size = 0;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const unsigned char digit : text) {
        const std::uint8_t value = digit_values[digit];
        if (value == bad_digit) return std::nullopt;
        if (value == skipped_digit) continue;
        bits = bits << 6U | value;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes[size++] = static_cast<char>(bits >> count);
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace yard::gltf
