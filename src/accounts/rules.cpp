#include "accounts/rules.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "core/colour.h"
#include "core/text.h"

namespace yard::accounts {
namespace {

/// Bright on a near-black ground, and ordered so that the first few players are the easiest to tell apart.
constexpr std::array<std::uint32_t, 12> palette{0xff6b6b, 0x4dabf7, 0xffd43b, 0xda77f2, 0x38d9a9, 0xff922b,
                                                0xf783ac, 0xa9e34b, 0x9d8cff, 0x66e0f0, 0xd9b38c, 0xc5d0e6};

bool is_upper(char32_t character) { return character >= 'A' && character <= 'Z'; }
bool is_lower(char32_t character) { return character >= 'a' && character <= 'z'; }
bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
bool is_alphanumeric(char32_t character) { return is_upper(character) || is_lower(character) || is_digit(character); }
bool is_symbol(char32_t character) { return character > ' ' && character <= '~' && !is_alphanumeric(character); }

/// Line separators and the marks that reverse the text after them count too.
bool is_control(char32_t character) {
    const auto is_in = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    return character < ' ' || is_in(0x7f, 0x9f) || is_in(0x2028, 0x202e) || is_in(0x2066, 0x2069);
}

/// Nothing unless the text is UTF-8.
std::optional<std::u32string> characters_of(std::string_view text) {
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    std::u32string characters;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::size_t ones = std::countl_one(lead);
        const std::size_t length = std::max<std::size_t>(ones, 1);
        if (ones == 1 || ones > 4 || length > text.size()) return std::nullopt;
        char32_t character = lead & (0x7fU >> ones);
        for (const unsigned char byte : text.substr(1, length - 1)) {
            if (std::countl_one(byte) != 1) return std::nullopt;
            character = character << 6U | (byte & 0x3fU);
        }
        const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
        if (character < least_of_length[length] || character > 0x10ffff || is_surrogate) return std::nullopt;
        characters += character;
        text.remove_prefix(length);
    }
    return characters;
}

}  // namespace

Result<void> check_name(std::string_view name) {
    const auto is_allowed = [](unsigned char byte) { return is_alphanumeric(byte) || byte == '_' || byte == '-'; };
    if (name.size() >= 3 && name.size() <= 50 && std::ranges::all_of(name, is_allowed)) return {};
    return failure("A username is 3 to 50 characters: letters from A to Z, digits, _ and -.");
}

Result<void> check_display_name(std::string_view name) {
    const std::optional<std::u32string> characters = characters_of(name);
    if (!characters) return failure("A display name must be UTF-8 text.");
    if (std::ranges::any_of(*characters, is_control)) return failure("A display name cannot hold control characters.");
    if (is_blank(name) || characters->size() > 100)
        return failure("A display name is 1 to 100 characters, and not only spaces.");
    return {};
}

Result<void> check_password(std::string_view password) {
    const std::optional<std::u32string> characters = characters_of(password);
    if (!characters || password.contains('\0')) return failure("A password must be UTF-8 text without NUL.");
    if (characters->size() < 8 || characters->size() > 128) return failure("A password is 8 to 128 characters.");
    if (std::ranges::none_of(*characters, is_upper)) return failure("The password needs an upper-case letter.");
    if (std::ranges::none_of(*characters, is_lower)) return failure("The password needs a lower-case letter.");
    if (std::ranges::none_of(*characters, is_digit)) return failure("The password needs a digit.");
    if (std::ranges::none_of(*characters, is_symbol)) return failure("The password needs a symbol, such as ! or -.");
    return {};
}

Result<std::uint32_t> parse_colour(std::string_view text) {
    if (const std::optional<Colour> colour = yard::parse_colour(text)) return *colour;
    return failure(in_quotes(text) + " is not a colour of the form #RRGGBB.");
}

std::uint32_t least_used_colour(std::span<const std::uint32_t> taken) {
    return std::ranges::min(palette, {}, [&](std::uint32_t colour) { return std::ranges::count(taken, colour); });
}

}  // namespace yard::accounts
