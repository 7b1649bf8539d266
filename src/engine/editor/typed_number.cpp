#include "engine/editor/typed_number.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard::editor {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// Arabic, Persian, Devanagari, Bengali, Gurmukhi, Gujarati, Odia, Tamil, Telugu, Kannada, Malayalam, Thai, Lao,
/// Tibetan, Myanmar and Khmer.
constexpr std::u32string_view zeros = U"٠۰०০੦૦୦௦౦೦൦๐໐༠၀០";

/// Each is a symbol, then its other spellings.
constexpr std::array<std::string_view, 5> units{"m metre metres meter meters м 米 م", "kg kilo kilos кг 公斤 千克 كغ",
                                                "s sec secs second seconds с 秒 ث", "° º ˚ deg degree degrees 度",
                                                "% percent"};

/// The ASCII that it stands for, in lower case, or else itself. Whatever can only separate thousands is a space.
std::string plain(std::string_view character) {
    char32_t code = code_point(character);
    if (code >= U'！' && code <= U'～') code -= U'！' - U'!';
    const auto is_among = [&](std::u32string_view set) { return set.contains(code); };
    if (is_among(U"\u200b\u200e\u200f\u061c\u2066\u2067\u2068\u2069")) return "";
    if (is_blank(character) || is_among(U"'’٬")) return " ";
    if (is_among(U"−–‐‑ー")) return "-";
    if (is_among(U"٫。")) return ".";
    if (is_among(U"،、")) return ",";
    if (code >= 'A' && code <= 'Z') code += 'a' - 'A';
    for (const char32_t zero : zeros) {
        if (code >= zero && code <= zero + 9) code = '0' + code - zero;
    }
    return code < 0x80 ? std::string(1, static_cast<char>(code)) : std::string(character);
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

bool is_digits(std::string_view text) { return text.find_first_not_of("0123456789") == none; }

bool is_exponent(std::string_view text) {
    if (!text.starts_with('e')) return false;
    text.remove_prefix(text.starts_with("e-") || text.starts_with("e+") ? 2 : 1);
    return !text.empty() && is_digits(text);
}

bool is_name_of(std::string_view unit, std::string_view text) {
    for (std::string_view names : units) {
        if (!names.starts_with(std::string(unit) + ' ')) continue;
        while (!names.empty()) {
            if (take_until(names, " ") == text) return true;
        }
    }
    return false;
}

/// With at most one decimal point or comma.
std::optional<double> ungrouped(std::string digits, std::string_view exponent) {
    const std::size_t point = digits.find_first_of(".,");
    if (point != digits.find_last_of(".,") || digits.contains(' ') || digits.find_first_of("0123456789") == none)
        return std::nullopt;
    if (point != none) digits[point] = '.';
    return std::strtod(digits.append(exponent).c_str(), nullptr);
}

/// One to three digits, then one or more groups of three after the same separator, and maybe decimals after another.
std::optional<double> grouped(std::string_view text) {
    const std::size_t first = text.find_first_of("., ");
    if (first == 0 || first > 3 || text.starts_with('0')) return std::nullopt;
    const char separator = text[first];
    std::string digits(text.substr(0, first));
    for (text.remove_prefix(first); text.starts_with(separator); text.remove_prefix(4)) {
        if (text.size() < 4 || !is_digits(text.substr(1, 3))) return std::nullopt;
        digits += text.substr(1, 3);
    }
    if (!text.empty() && (is_digits(text.substr(0, 1)) || !is_digits(text.substr(1)))) return std::nullopt;
    return ungrouped(digits.append(text), "");
}

}  // namespace

TypedNumber read_typed_number(std::string_view text, std::string_view unit) {
    std::string spelling;
    while (!text.empty()) spelling += plain(take_character(text));
    std::string_view rest = trimmed(spelling);
    const double sign = rest.starts_with('-') ? -1 : 1;
    if (rest.starts_with('-') || rest.starts_with('+')) rest = trimmed(rest.substr(1));

    const std::size_t end = std::min(rest.find_first_not_of("0123456789., "), rest.size());
    const std::string_view digits = trimmed(rest.substr(0, end));
    const std::string_view ending = rest.substr(end);
    const auto with_sign = [&](double size) { return sign * size; };
    if (is_exponent(ending)) return {ungrouped(std::string(digits), ending).transform(with_sign)};
    if (!ending.empty() && !is_name_of(unit, ending)) return {};
    return {ungrouped(std::string(digits), "").transform(with_sign), grouped(digits).transform(with_sign),
            !digits.contains(',')};
}

}  // namespace yard::editor
