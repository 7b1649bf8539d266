// colour.h: colours as files and CSS write them.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/core/text.h"

namespace yard {

/// 0xRRGGBB in sRGB.
using Colour = std::uint32_t;

inline constexpr std::string_view colour_form = "a colour written as #RRGGBB";

/// Accepts upper and lower case.
[[nodiscard]] inline std::optional<Colour> parse_colour(std::string_view text) {
    Colour colour = 0;
    if (text.size() != 7 || text[0] != '#') return std::nullopt;
    const char* const end = &text.back() + 1;
    return std::from_chars(&text[1], end, colour, 16).ptr == end ? std::optional(colour) : std::nullopt;
}

[[nodiscard]] inline std::string colour_text(Colour colour) { return printed("#%06x", colour); }

}  // namespace yard
