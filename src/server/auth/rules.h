// rules.h: what a name, a password and a colour may be. A refusal is a sentence for whoever typed it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::auth {

inline constexpr std::size_t max_display_name_length = 100;
inline constexpr std::size_t max_nickname_length = 20;

[[nodiscard]] Result<void> check_name(std::string_view name);
[[nodiscard]] Result<void> check_display_name(std::string_view name);
/// A guest's, which must fit over a car.
[[nodiscard]] Result<void> check_nickname(std::string_view name);
/// The refusal never repeats the password.
[[nodiscard]] Result<void> check_password(std::string_view password);

/// From "#RRGGBB" to 0xRRGGBB.
[[nodiscard]] Result<std::uint32_t> parse_colour(std::string_view text);
/// The first of the palette's colours that appear least often in `taken`.
[[nodiscard]] std::uint32_t least_used_colour(std::span<const std::uint32_t> taken);

}  // namespace yard::auth
