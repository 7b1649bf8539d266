// qr_code.h: a link as a QR code, for a terminal or a page.
#pragma once

#include <string>
#include <vector>

namespace yard::rooms {

/// Rows of '1' for dark and '0' for light, without the light margin that a reader needs.
[[nodiscard]] std::vector<std::string> qr_rows(const std::string& text);

/// Two rows to a line, with the margin, in black on white whatever the terminal's own colours are.
[[nodiscard]] std::string qr_for_terminal(const std::string& text);

}  // namespace yard::rooms
