#include "engine/gltf/usd_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "engine/core/text.h"

namespace yard::gltf::usd {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_word_letter(char byte) {
    return is_digit(byte) || byte == '_' || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

}  // namespace

void append_number(std::string& text, float value, int digits) {
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10};
    const double size = std::abs(value);
    const double least = powers[digits - 1];
    const bool needs_no_exponent = size == 0 || (size >= 1e-4 && size < least);
    if (!needs_no_exponent) {
        text += printed("%.*g", digits, value);
        return;
    }
    std::size_t decimals = 0;
    while (size != 0 && size * powers[decimals] < least) ++decimals;
    auto figures = static_cast<std::uint32_t>(std::nearbyint(size * powers[decimals]));
    for (; decimals > 0 && figures % 10 == 0; --decimals) figures /= 10;

    std::array<char, 16> letters{};
    auto first = letters.end();
    for (std::size_t place = 0; place <= decimals || figures > 0; ++place, figures /= 10) {
        if (place == decimals && place > 0) *--first = '.';
        *--first = static_cast<char>('0' + figures % 10);
    }
    if (std::signbit(value)) *--first = '-';
    text.append(first, letters.end());
}

std::string literal_of(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        const bool is_plain = is_word_letter(byte) || byte == ' ' || byte == '-';
        literal += is_plain ? std::string(1, byte) : printed("\\%03o", static_cast<unsigned char>(byte));
    }
    return literal + '"';
}

std::string identifier_of(std::string name) {
    std::ranges::replace_if(name, std::not_fn(is_word_letter), '_');
    if (name.empty() || is_digit(name.front())) name.insert(0, "_");
    return name;
}

}  // namespace yard::gltf::usd
