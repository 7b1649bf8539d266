// codes.h: the code that leads phones to a screen. It follows from the screen's key, so nothing need be stored.
#pragma once

#include <string>
#include <string_view>

namespace yard::pads {

/// Twelve capitals: one of 4 * 10^15.
[[nodiscard]] std::string code_of_screen(std::string_view key);
[[nodiscard]] bool is_code(std::string_view text);
[[nodiscard]] std::string id_of_phone(std::string_view key);

}  // namespace yard::pads
