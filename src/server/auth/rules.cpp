#include "server/auth/rules.h"

#include <algorithm>
#include <array>
#include <optional>

#include <utf8proc.h>

#include "engine/core/colour.h"
#include "engine/core/text.h"
#include "engine/core/visible_text.h"

namespace yard::auth {
namespace {

/// Bright on a near-black ground, and ordered so that the first few players are the easiest to tell apart.
constexpr std::array<std::uint32_t, 12> palette{0xff6b6b, 0x4dabf7, 0xffd43b, 0xda77f2, 0x38d9a9, 0xff922b,
                                                0xf783ac, 0xa9e34b, 0x9d8cff, 0x66e0f0, 0xd9b38c, 0xc5d0e6};

bool is_upper(char32_t character) { return character >= 'A' && character <= 'Z'; }
bool is_lower(char32_t character) { return character >= 'a' && character <= 'z'; }
bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
bool is_alphanumeric(char32_t character) { return is_upper(character) || is_lower(character) || is_digit(character); }
bool is_symbol(char32_t character) { return character > ' ' && character <= '~' && !is_alphanumeric(character); }

/// Nothing unless the text is UTF-8.
std::optional<std::u32string> characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text.front()), std::ssize(text), &character);
        if (length < 0) return std::nullopt;
        characters += static_cast<char32_t>(character);
        text.remove_prefix(length);
    }
    return characters;
}

Result<void> check_shown_name(std::string_view name, const std::string& what, std::size_t most) {
    const std::optional<std::u32string> characters = characters_of(name);
    if (!characters) return failure(what + " must be UTF-8 text.");
    if (characters->size() > most) return failure(what + printed(" is 1 to %zu characters.", most));
    return check_visible(name).transform_error([&](const std::string& fault) { return what + ' ' + fault + '.'; });
}

}  // namespace

Result<void> check_name(std::string_view name) {
    const auto is_allowed = [](unsigned char byte) { return is_alphanumeric(byte) || byte == '_' || byte == '-'; };
    if (name.size() >= 3 && name.size() <= 50 && std::ranges::all_of(name, is_allowed)) return {};
    return failure("A username is 3 to 50 characters: letters from A to Z, digits, _ and -.");
}

Result<void> check_display_name(std::string_view name) {
    return check_shown_name(name, "A display name", max_display_name_length);
}

Result<void> check_nickname(std::string_view name) { return check_shown_name(name, "A nickname", max_nickname_length); }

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

}  // namespace yard::auth
